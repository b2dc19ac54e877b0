// SPDX-License-Identifier: MIT
//
// The OR of the selected words, out of nine. With a one-hot choice, it is a multiplexer.
//
// The ninth word stays outside gw_sudoku_and_or_eight, so that it can merge into the next LUT.

`default_nettype none

module gw_sudoku_and_or_mux #(
    parameter WIDTH = 9  // bits in a word
) (
    input  wire [        8:0] choice_i,
    input  wire [9*WIDTH-1:0] words_i,
    output wire [  WIDTH-1:0] word_o     // zero if none is chosen
);

  wire [WIDTH-1:0] of_eight;

  gw_sudoku_and_or_eight #(
      .WIDTH(WIDTH)
  ) u_eight (
      .choice_i(choice_i[7:0]),
      .words_i (words_i[8*WIDTH-1:0]),
      .word_o  (of_eight)
  );

  assign word_o = of_eight | (words_i[8*WIDTH+:WIDTH] & {WIDTH{choice_i[8]}});

endmodule

`default_nettype wire
