// SPDX-License-Identifier: MIT
//
// Finds a cell in one box of the compact core for each passing plane: one to guess at, or to send.
//
// plane_i is the plane at ring position 8. The outputs follow two clocks later, when it is at 1.
//
// If the box has a cell with two or three candidates, any plane that has that cell makes a good
// guess. Failing that, it takes a plane with two places in the box, or else one with several.

`default_nettype none

module gw_sudoku_cell_finder (
    input wire clk_i,

    input wire [ 8:0] box_i,    // one-hot
    input wire [80:0] plane_i,

    // What to look for: one cell, or else the guess that gw_sudoku_box_ranking describes
    input wire        one_cell_i,
    input wire [ 8:0] cell_i,            // one-hot
    input wire [80:0] best_cells_i,
    input wire        in_cell_i,
    input wire        has_two_places_i,

    output wire       has_option_o,  // the plane has a cell that is looked for
    output wire       good_guess_o,  // and it is worth a guess
    output wire [8:0] cell_o         // the first such cell, one-hot
);

  wire [8:0] places;
  wire [8:0] best_cells;

  gw_sudoku_and_or_mux u_places (
      .choice_i(box_i),
      .words_i (plane_i),
      .word_o  (places)
  );

  gw_sudoku_and_or_mux u_best_cells (
      .choice_i(box_i),
      .words_i (best_cells_i),
      .word_o  (best_cells)
  );

  reg  [8:0] places_q;
  reg  [8:0] best_cells_q;
  reg  [8:0] options_q;
  reg        right_count_q;

  wire [3:0] count;
  wire [3:1] unused_exactly;

  gw_sudoku_count_ones u_count (
      .bits_i   (places_q),
      .count_o  (count),
      .exactly_o(unused_exactly)
  );

  always @(posedge clk_i) begin
    places_q      <= places;
    best_cells_q  <= best_cells;
    options_q     <= places_q & (one_cell_i ? cell_i : in_cell_i ? best_cells_q : 9'h1ff);
    right_count_q <= in_cell_i || (has_two_places_i ? count == 4'd2 : |count[3:1]);
  end

  gw_sudoku_lowest_one u_first (
      .bits_i (options_q),
      .first_o(cell_o)
  );

  assign has_option_o = |options_q;
  assign good_guess_o = has_option_o && right_count_q;

endmodule

`default_nettype wire
