// SPDX-License-Identifier: MIT
//
// Solves a 9x9 Sudoku in little logic, at a high clock rate. Its ports are those of gw_sudoku_core.
//
// It works on one digit's plane of candidates in each clock; see gw_sudoku_ring. When a whole lap
// finds no single, it picks a cell and gives it the digit of the next plane with a candidate there.
// Clues go in the same way, and the solution is read by seeing which plane has each cell.
//
// A lap is nine clocks, and a position is a plane's place in the ring. Planes are copied to the
// stack as they pass, so a guess only has to push. A dead board is overwritten from the stack in
// the next lap, with singles switched off while the ring holds planes of two boards.

`default_nettype none

module gw_sudoku_compact #(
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
  wire       sending;
  wire       reject;
  wire       found;
  wire       exhausted;
  wire [8:0] next_box;
  wire [8:0] next_cell;
  wire       last_cell;

  wire       load = puzzle_valid_i && puzzle_ready_o;
  wire       send = solution_valid_o && solution_ready_i;
  wire       bad_clue = puzzle_digit_i > 4'd9;

  gw_sudoku_control #(
      .CYCLES_WIDTH(CYCLES_WIDTH)
  ) u_control (
      .clk_i         (clk_i),
      .rst_i         (rst_i),
      .load_i        (load),
      .bad_clue_i    (bad_clue),
      .check_unique_i(puzzle_check_unique_i),
      .send_i        (send),
      .report_i      (result_valid_o && result_ready_i),
      .found_i       (found),
      .exhausted_i   (exhausted),
      .reject_o      (reject),
      .loading_o     (loading),
      .searching_o   (searching),
      .sending_o     (sending),
      .reporting_o   (result_valid_o),
      .box_o         (next_box),
      .cell_o        (next_cell),
      .last_o        (last_cell),
      .status_o      (result_status_o),
      .cycles_o      (result_cycles_o)
  );

  // ---- Two timers. Each is a shift register that fills with ones, so any time is one bit of it.

  // Since the ring began to be filled for a new puzzle, or restored from the stack
  localparam REFILLED = 12;  // a lap, plus the latency of the stack and of the ring's status
  reg [REFILLED:0] refill_q;

  // Since the last single or pick; or, while loading and sending, since the last cell. Locked
  // candidates do not restart it.
  localparam CLEARED = 0;  // gw_sudoku_box_ranking has started again
  localparam MOVED_ON = 2;  // the last clue is in the ring, or the finder is on the cell to send
  localparam COUNTED = 9;  // the ranking has seen nine planes
  localparam RANKED = 10;  // it knows whether the board is full
  localparam AIMED = 14;  // the finder is on the box that the ranking chose
  reg [AIMED:0] quiet_q;

  // ---- The board, the stack and the choice of box

  reg         fill_q;  // for a new puzzle
  reg         restore_q;  // from the stack
  reg         settle_q;  // the ring holds one whole board, and the search is on
  reg         push_q;
  reg  [ 3:0] digit_q;  // of the plane at position 1
  reg  [ 8:0] pick_box_q;
  reg  [ 8:0] pick_cell_q;

  wire [80:0] ahead;
  wire [80:0] alternative;
  wire [80:0] saved;
  wire [ 8:0] open;
  wire [ 8:0] two_places;
  wire        progress;
  wire [ 8:0] dead_boxes;
  wire        board_dead;
  wire        stack_empty;

  // The stack cannot pop in the clock of a push, so a contradiction is ignored in that clock. It is
  // not lost: the ring finds it again when the same plane comes round.
  wire        dead = reject || (settle_q && board_dead && !push_q);

  gw_sudoku_ring u_ring (
      .clk_i        (clk_i),
      .lock_i       (!loading),
      .settle_i     (settle_q),
      .fill_i       (fill_q),
      .restore_i    (restore_q),
      .plane_i      (saved),
      .pick_box_i   (pick_box_q),
      .pick_cell_i  (pick_cell_q),
      .ahead_o      (ahead),
      .alternative_o(alternative),
      .open_o       (open),
      .two_places_o (two_places),
      .progress_o   (progress),
      .dead_boxes_o (dead_boxes),
      .dead_o       (board_dead)
  );

  gw_sudoku_plane_stack u_stack (
      .clk_i  (clk_i),
      .clear_i(loading),
      .push_i (push_q),
      .pop_i  (dead),
      .digit_i(digit_q),
      .write_i(settle_q),
      .plane_i(alternative),
      .plane_o(saved),
      .empty_o(stack_empty)
  );

  wire [8:0] conflicts;

  gw_sudoku_last_conflict u_last_conflict (
      .clk_i       (clk_i),
      .clear_i     (loading),
      .dead_end_i  (dead),
      .dead_boxes_i(dead_boxes),
      .boxes_o     (conflicts)
  );

  wire        full;
  wire [ 8:0] best_box;
  wire [80:0] best_cells;
  wire        in_cell;
  wire        has_two_places;

  gw_sudoku_box_ranking u_ranking (
      .clk_i           (clk_i),
      .clear_i         (!quiet_q[CLEARED]),
      .count_i         (!quiet_q[COUNTED]),
      .plane_i         (alternative),
      .open_i          (open),
      .two_places_i    (two_places),
      .conflicts_i     (conflicts),
      .full_o          (full),
      .box_o           (best_box),
      .cells_o         (best_cells),
      .in_cell_o       (in_cell),
      .has_two_places_o(has_two_places)
  );

  // A clash from the last single reaches board_dead, and clears settle_q, in time for RANKED.
  assign found     = settle_q && quiet_q[RANKED] && full;
  assign exhausted = searching && dead && stack_empty;

  // ---- Picks (clues and guesses): chosen with their plane at position 1, and applied at 3

  reg  [8:0] box_q;  // of the next pick, and the one that the finder looks in
  reg  [8:0] cell_q;
  reg        fire_q;
  reg  [3:0] clue_q;
  reg        clue_waits_q;  // for its plane

  wire       has_option;
  wire       good_guess;
  wire [8:0] guess_cell;

  gw_sudoku_cell_finder u_finder (
      .clk_i           (clk_i),
      .box_i           (box_q),
      .plane_i         (ahead),
      .one_cell_i      (sending),
      .cell_i          (next_cell),
      .best_cells_i    (best_cells),
      .in_cell_i       (in_cell),
      .has_two_places_i(has_two_places),
      .has_option_o    (has_option),
      .good_guess_o    (good_guess),
      .cell_o          (guess_cell)
  );

  wire is_clue = puzzle_digit_i != 4'd0 && !bad_clue;
  wire clue_due = clue_waits_q && digit_q == clue_q;
  // quiet_q is cleared only in the clock after fire_q, so fire_q itself holds off a second guess.
  wire guess_due = settle_q && quiet_q[AIMED] && !fire_q && good_guess;

  always @(posedge clk_i) begin
    if (!clue_waits_q) begin
      box_q  <= searching ? best_box : next_box;
      cell_q <= searching ? guess_cell : next_cell;
      clue_q <= puzzle_digit_i;
    end

    pick_box_q  <= box_q & {9{fire_q}};
    pick_cell_q <= cell_q;
  end

  // ---- Sequence

  wire restart = rst_i || result_valid_o;
  wire whole = searching && refill_q[REFILLED] && !clue_waits_q;  // no plane or clue is to come
  wire unsettled = progress || fire_q || found || !settle_q;
  wire activity = loading ? load || clue_waits_q : sending ? send : unsettled;

  always @(posedge clk_i) begin
    digit_q      <= rst_i || digit_q == 4'd9 ? 4'd1 : digit_q + 4'd1;
    refill_q     <= restart || (searching && dead) ? 0 : {refill_q[REFILLED-1:0], 1'b1};
    quiet_q      <= activity ? 0 : {quiet_q[AIMED-1:0], 1'b1};

    fill_q       <= loading && !refill_q[REFILLED];
    restore_q    <= searching && !refill_q[REFILLED];
    settle_q     <= !rst_i && whole && !dead && !found;
    clue_waits_q <= !restart && (load ? is_clue : clue_waits_q && !clue_due);
    fire_q       <= !rst_i && (clue_due || guess_due);
    push_q       <= fire_q && settle_q && !dead;
  end

  // ---- The streams

  // The last cell is always taken at the same point of a lap, so a puzzle always takes the same
  // course and the same number of cycles.
  wire in_step = !last_cell || (quiet_q[MOVED_ON] && digit_q == 4'd1);

  reg       ready_q;  // may fall with no cell taken, which valid/ready allows
  reg [3:0] answer_q;  // follows the passing planes, and stops at the one that has the cell
  reg       answered_q;

  always @(posedge clk_i) begin
    ready_q <= !rst_i && loading && refill_q[REFILLED] && !load && !clue_waits_q && in_step;

    if (!answered_q) answer_q <= digit_q;
    answered_q <= !rst_i && sending && !send && (answered_q || (quiet_q[MOVED_ON] && has_option));
  end

  assign puzzle_ready_o   = ready_q;
  assign solution_valid_o = answered_q;
  assign solution_digit_o = answered_q ? answer_q : 4'd0;
  assign solution_last_o  = answered_q && last_cell;

endmodule

`default_nettype wire
