// SPDX-License-Identifier: MIT
//
// An AND-OR multiplexer of eight words: the OR of those that are selected. It is two LUTs deep.

`default_nettype none

(* keep_hierarchy *)
module gw_sudoku_and_or_eight #(
    parameter WIDTH = 9  // bits in a word
) (
    input  wire [        7:0] choice_i,
    input  wire [8*WIDTH-1:0] words_i,
    output wire [  WIDTH-1:0] word_o
);

  wire [WIDTH-1:0] a, b, c, d, e, f, g, h;
  assign {h, g, f, e, d, c, b, a} = words_i;

  assign word_o = (a & {WIDTH{choice_i[0]}}) | (b & {WIDTH{choice_i[1]}})
                | (c & {WIDTH{choice_i[2]}}) | (d & {WIDTH{choice_i[3]}})
                | (e & {WIDTH{choice_i[4]}}) | (f & {WIDTH{choice_i[5]}})
                | (g & {WIDTH{choice_i[6]}}) | (h & {WIDTH{choice_i[7]}});

endmodule

`default_nettype wire
