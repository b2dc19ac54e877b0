// SPDX-License-Identifier: MIT
//
// One box's bid to be guessed in, and the guess that it offers.
//
// The best guess has few alternatives, so the rank comes first. Between equal ranks, the box with
// the most open cells wins, because a guess there has the most consequences.

`default_nettype none

module gw_sudoku_bid (
    input  wire [80:0] candidates_i,  // nine cells of nine digits
    input  wire [ 8:0] open_i,        // the cells that are not settled
    output wire [ 5:0] bid_o,         // {rank, open cells}; higher is better
    output wire [ 8:0] cell_o,        // one-hot
    output wire [ 8:0] digit_o        // one-hot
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
      wire [8:0] digits = candidates_i[9*n+:9];
      wire [3:0] count;

      gw_sudoku_count u_count (
          .bits_i (digits),
          .count_o(count)
      );

      assign pairs[n]           = open_i[n] && count == 4'd2;
      assign triples[n]         = open_i[n] && count == 4'd3;
      assign two_place_cells[n] = open_i[n] && |(digits & two_place_digits);
    end

    for (n = 0; n < 9; n = n + 1) begin : g_digit
      wire [8:0] places;
      wire [3:0] count;

      for (member = 0; member < 9; member = member + 1) begin : g_place
        assign places[member] = candidates_i[9*member+n];
      end

      gw_sudoku_count u_count (
          .bits_i (places),
          .count_o(count)
      );

      assign two_place_digits[n] = count == 4'd2;
    end
  endgenerate

  wire [1:0] rank = |pairs ? PAIR : |triples ? TRIPLE : |two_place_cells ? TWO_PLACES : OTHER;
  wire [8:0] cells = |pairs ? pairs : |triples ? triples : |two_place_cells ? two_place_cells : open_i;
  wire [8:0] digits_there;

  gw_sudoku_count u_open (
      .bits_i (open_i),
      .count_o(bid_o[3:0])
  );
  assign bid_o[5:4] = rank;

  gw_sudoku_first u_cell (
      .bits_i (cells),
      .first_o(cell_o)
  );

  gw_sudoku_select u_digits (
      .choice_i(cell_o),
      .words_i (candidates_i),
      .word_o  (digits_there)
  );

  gw_sudoku_first u_digit (
      .bits_i (rank == TWO_PLACES ? digits_there & two_place_digits : digits_there),
      .first_o(digit_o)
  );

endmodule

`default_nettype wire
