// SPDX-License-Identifier: MIT
//
// The best guess in one box, and a score by which to compare it with those of other boxes.
//
// The best guess has few alternatives, so the rank comes first. Between equal ranks, the box with
// the most open cells wins, because a guess there has the most consequences. A box that
// gw_sudoku_last_conflict selects outranks every unselected box, unless it is full.

`default_nettype none

(* keep_hierarchy *)
module gw_sudoku_box_guess (
    input  wire [80:0] candidates_i,  // nine cells of nine digits
    input  wire [ 8:0] naked_i,       // the cells with only one candidate
    input  wire        conflict_i,    // the search last failed in this box
    output wire [ 6:0] score_o,       // {preferred, rank, open cells}; higher is better
    output wire [ 8:0] cell_o,        // where to guess, one-hot
    output wire [ 8:0] digits_o       // those to choose from there
);

  localparam [1:0] PAIR = 2'd3;  // a cell with two candidates
  localparam [1:0] TRIPLE = 2'd2;  // a cell with three
  localparam [1:0] TWO_PLACES = 2'd1;  // a digit with two places in the box
  localparam [1:0] OTHER = 2'd0;

  wire [8:0] pairs;
  wire [8:0] triples;
  wire [8:0] two_place_digits;
  wire [8:0] two_place_cells;

  genvar n, member;
  generate
    for (n = 0; n < 9; n = n + 1) begin : g_cell
      wire [4:0] unused;

      gw_sudoku_count_ones u_count (
          .bits_i   (candidates_i[9*n+:9]),
          .count_o  (unused[3:0]),
          .exactly_o({triples[n], pairs[n], unused[4]})
      );

      assign two_place_cells[n] = |(candidates_i[9*n+:9] & two_place_digits);
    end

    for (n = 0; n < 9; n = n + 1) begin : g_digit
      wire [8:0] places;
      wire [5:0] unused;

      for (member = 0; member < 9; member = member + 1) begin : g_place
        assign places[member] = candidates_i[9*member+n];
      end

      gw_sudoku_count_ones u_count (
          .bits_i   (places),
          .count_o  (unused[3:0]),
          .exactly_o({unused[5], two_place_digits[n], unused[4]})
      );
    end
  endgenerate

  wire [1:0] rank = |pairs ? PAIR : |triples ? TRIPLE : |two_place_digits ? TWO_PLACES : OTHER;
  wire [8:0] cells = rank == PAIR ? pairs
                   : rank == TRIPLE ? triples : rank == TWO_PLACES ? two_place_cells : ~naked_i;
  wire [8:0] digits_there;
  wire [3:0] open_cells;
  wire [3:1] unused_exactly;

  gw_sudoku_count_ones u_open (
      .bits_i   (~naked_i),
      .count_o  (open_cells),
      .exactly_o(unused_exactly)
  );

  gw_sudoku_lowest_one u_cell (
      .bits_i (cells),
      .first_o(cell_o)
  );

  gw_sudoku_and_or_mux u_digits (
      .choice_i(cell_o),
      .words_i (candidates_i),
      .word_o  (digits_there)
  );

  wire preferred = conflict_i && !(&naked_i);

  assign score_o  = {preferred, rank, open_cells};
  assign digits_o = rank == TWO_PLACES ? digits_there & two_place_digits : digits_there;

endmodule

`default_nettype wire
