// SPDX-License-Identifier: MIT
//
// Tells which members occur in at least one, and in at least two, of nine sets.
//
// Every bit of a set is tallied apart from the others. Going in fours suits a four-input LUT.

`default_nettype none

module gw_sudoku_tally #(
    parameter WIDTH = 9  // bits in a set
) (
    input  wire [9*WIDTH-1:0] sets_i,
    output wire [  WIDTH-1:0] once_o,  // the members of one set or more
    output wire [  WIDTH-1:0] twice_o  // the members of two sets or more
);

  wire [WIDTH-1:0] once [0:1];
  wire [WIDTH-1:0] twice[0:1];
  wire [WIDTH-1:0] ninth = sets_i[8*WIDTH+:WIDTH];

  genvar half;
  generate
    for (half = 0; half < 2; half = half + 1) begin : g_half
      wire [WIDTH-1:0] a, b, c, d;
      assign {a, b, c, d} = sets_i[4*WIDTH*half+:4*WIDTH];

      assign once[half]   = a | b | c | d;
      assign twice[half]  = (a & b) | (c & d) | ((a | b) & (c | d));
    end
  endgenerate

  assign once_o  = once[0] | once[1] | ninth;
  assign twice_o = twice[0] | twice[1] | (once[0] & once[1]) | ((once[0] | once[1]) & ninth);

endmodule

`default_nettype wire
