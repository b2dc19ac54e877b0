// SPDX-License-Identifier: MIT
//
// Picks one of nine words by a one-hot choice.

`default_nettype none

module gw_sudoku_select #(
    parameter WIDTH = 9  // bits in a word
) (
    input  wire [        8:0] choice_i,  // one-hot
    input  wire [9*WIDTH-1:0] words_i,
    output reg  [  WIDTH-1:0] word_o     // zero if none is chosen
);

  integer n;

  always @* begin
    word_o = {WIDTH{1'b0}};
    for (n = 0; n < 9; n = n + 1) begin
      word_o = word_o | (words_i[WIDTH*n+:WIDTH] & {WIDTH{choice_i[n]}});
    end
  end

endmodule

`default_nettype wire
