// SPDX-License-Identifier: MIT
//
// Solves a 9x9 Sudoku in few clocks, and can tell whether the solution is the only one.
//
// The board is the candidates of all 81 cells. Every clock puts it through two rounds of deduction,
// and chooses a guess alongside in case they find nothing. A guess says that a cell is some digit,
// and its alternative that it is not. Making one and taking one back both happen on the way into
// the first round, so neither costs a clock.
//
// The small modules that it repeats are marked keep_hierarchy. They are written to fit four-input
// LUTs, and flattening them before LUT mapping makes the core a third larger.

`default_nettype none

module gw_sudoku_core #(
    parameter CYCLES_WIDTH = 32  // bits in result_cycles_o
) (
    input wire clk_i,
    input wire rst_i,  // synchronous; drops the puzzle in hand

    // The puzzle: 81 cells, row by row
    input  wire       puzzle_valid_i,
    output wire       puzzle_ready_o,
    input  wire [3:0] puzzle_digit_i,         // 1 to 9, or 0 for a blank; above 9 is unsolvable
    input  wire       puzzle_check_unique_i,  // with the last cell: search on for a second solution

    // The first solution, if there is one: 81 cells, row by row
    output wire       solution_valid_o,
    input  wire       solution_ready_i,
    output wire [3:0] solution_digit_o,  // 1 to 9
    output wire       solution_last_o,   // marks the 81st cell

    // The verdict: one for each puzzle, after its solution
    output wire                    result_valid_o,
    input  wire                    result_ready_i,
    output wire [             1:0] result_status_o,  // 0 unsolvable, 1 solved, 2 unique, 3 multiple
    output wire [CYCLES_WIDTH-1:0] result_cycles_o   // to the first solution, or to finding none
);

  wire       loading;
  wire       searching;
  wire       reject;
  wire       found;
  wire       exhausted;
  wire [8:0] next_box;
  wire [8:0] next_cell;
  wire       last_cell;

  wire       load = puzzle_valid_i && puzzle_ready_o;

  gw_sudoku_control #(
      .CYCLES_WIDTH(CYCLES_WIDTH)
  ) u_control (
      .clk_i         (clk_i),
      .rst_i         (rst_i),
      .load_i        (load),
      .bad_clue_i    (puzzle_digit_i > 4'd9),
      .check_unique_i(puzzle_check_unique_i),
      .send_i        (solution_valid_o && solution_ready_i),
      .report_i      (result_valid_o && result_ready_i),
      .found_i       (found),
      .exhausted_i   (exhausted),
      .reject_o      (reject),
      .loading_o     (loading),
      .searching_o   (searching),
      .sending_o     (solution_valid_o),
      .reporting_o   (result_valid_o),
      .box_o         (next_box),
      .cell_o        (next_cell),
      .last_o        (last_cell),
      .status_o      (result_status_o),
      .cycles_o      (result_cycles_o)
  );

  // ---- The board that this clock starts from

  reg  [728:0] board_q;  // box by box, row by row in a box, a bit for each digit
  reg          dead_q;  // drop board_q, and take the alternative of the latest guess
  reg          place_q;  // or else put digit_q in the cell at box_q and cell_q
  reg          clue_q;  // as a clue, not as a guess
  reg  [  8:0] box_q;  // these three are one-hot
  reg  [  8:0] cell_q;
  reg  [  8:0] digit_q;

  wire [728:0] saved_board;
  wire [  8:0] saved_box;
  wire [  8:0] saved_cell;
  wire [  8:0] saved_digit;

  // To place a digit is to drop the cell's other eight; to take a guess back is to drop its one.
  wire [728:0] source = dead_q ? saved_board : board_q;
  wire [  8:0] drop_box = dead_q ? saved_box : box_q & {9{place_q}};
  wire [  8:0] drop_cell = dead_q ? saved_cell : cell_q;
  wire [  8:0] drop_digits = dead_q ? saved_digit : ~digit_q;
  wire [728:0] start;

  gw_sudoku_drop_digits u_drop[8:0] (
      .candidates_i(source),
      .enable_i    (drop_box),
      .cell_i      (drop_cell),
      .digits_i    (drop_digits),
      .candidates_o(start)
  );

  // ---- Two rounds. They are off while a puzzle loads, so that result_cycles_o counts all work.

  wire [728:0] allowed;
  wire [ 80:0] naked;
  wire [161:0] open;
  wire [728:0] halfway;
  wire [323:0] unused_first;

  gw_sudoku_deduction_round u_first (
      .enable_i    (!loading),
      .candidates_i(start),
      .allowed_o   (allowed),
      .naked_o     (naked),
      .possible_o  (unused_first[161:0]),
      .lone_o      (unused_first[323:162]),
      .open_o      (open),
      .candidates_o(halfway)
  );

  wire [161:0] possible;
  wire [161:0] lone;
  wire [728:0] board_d;
  wire [971:0] unused_second;

  gw_sudoku_deduction_round u_second (
      .enable_i    (!loading),
      .candidates_i(halfway),
      .allowed_o   (unused_second[728:0]),
      .naked_o     (unused_second[809:729]),
      .possible_o  (possible),
      .lone_o      (lone),
      .open_o      (unused_second[971:810]),
      .candidates_o(board_d)
  );

  wire       stack_empty;
  wire [8:0] dead_boxes;
  wire       backtrack;
  wire       stalled;

  gw_sudoku_board_status u_status (
      .enable_i     (searching),
      .reject_i     (reject),
      .stack_empty_i(stack_empty),
      .open_i       (open),
      .possible_i   (possible),
      .lone_i       (lone),
      .dead_boxes_o (dead_boxes),
      .found_o      (found),
      .exhausted_o  (exhausted),
      .backtrack_o  (backtrack),
      .stalled_o    (stalled)
  );

  // ---- Guesses

  reg  [8:0] dead_boxes_q;
  wire [8:0] conflicts;
  wire       is_pair;
  wire [8:0] new_box;
  wire [8:0] new_cell;
  wire [8:0] new_digit;
  reg        waited_q;  // the last clock stalled

  always @(posedge clk_i) dead_boxes_q <= dead_boxes;

  gw_sudoku_last_conflict u_last_conflict (
      .clk_i       (clk_i),
      .clear_i     (loading),
      .dead_end_i  (dead_q),
      .dead_boxes_i(dead_boxes_q),
      .boxes_o     (conflicts)
  );

  gw_sudoku_board_guess u_guess (
      .candidates_i(allowed),
      .naked_i     (naked),
      .conflicts_i (conflicts),
      .is_pair_o   (is_pair),
      .box_o       (new_box),
      .cell_o      (new_cell),
      .digit_o     (new_digit)
  );

  gw_sudoku_board_stack #(
      .WIDTH(729 + 27)
  ) u_stack (
      .clk_i  (clk_i),
      .clear_i(loading),
      .entry_i({board_d, new_box, new_cell, new_digit}),
      .push_i (place_q && !clue_q && !dead_q),
      .pop_i  (dead_q),
      .entry_o({saved_board, saved_box, saved_cell, saved_digit}),
      .empty_o(stack_empty)
  );

  // The guess was chosen before this clock's singles were applied. A cell with two candidates is
  // good enough anyway; for any other, wait a clock and choose again from the settled board.
  wire worth_guessing = is_pair || (waited_q && !place_q && !dead_q);

  always @(posedge clk_i) begin
    board_q  <= rst_i || result_valid_o ? {729{1'b1}} : board_d;
    dead_q   <= rst_i ? 1'b0 : backtrack;
    place_q  <= rst_i ? 1'b0 : (stalled && worth_guessing) || (load && puzzle_digit_i != 4'd0);
    waited_q <= stalled;

    clue_q   <= loading;
    box_q    <= loading ? next_box : new_box;
    cell_q   <= loading ? next_cell : new_cell;
    digit_q  <= loading ? 9'd1 << (puzzle_digit_i - 4'd1) : new_digit;
  end

  // ---- The solution, which the rounds leave as it is

  wire [80:0] answer_box;
  wire [ 8:0] answer;

  gw_sudoku_and_or_mux #(
      .WIDTH(81)
  ) u_answer_box (
      .choice_i(next_box),
      .words_i (board_q),
      .word_o  (answer_box)
  );

  gw_sudoku_and_or_mux u_answer (
      .choice_i(solution_valid_o ? next_cell : 9'd0),
      .words_i (answer_box),
      .word_o  (answer)
  );

  // From one-hot to binary: each mask holds the digits that have that bit set.
  assign solution_digit_o = {
    |(answer & 9'b110000000),
    |(answer & 9'b001111000),
    |(answer & 9'b001100110),
    |(answer & 9'b101010101)
  };
  assign solution_last_o = solution_valid_o && last_cell;
  assign puzzle_ready_o = loading;

endmodule

`default_nettype wire
