// SPDX-License-Identifier: MIT
//
// Isolates the lowest set bit of nine. Unlike `x & -x`, it needs no carry chain.

`default_nettype none

(* keep_hierarchy *)
module gw_sudoku_lowest_one (
    input  wire [8:0] bits_i,
    output wire [8:0] first_o  // one-hot, or zero
);

  wire [8:0] within_2 = bits_i | (bits_i << 1);
  wire [8:0] within_4 = within_2 | (within_2 << 2);
  wire [8:0] within_8 = within_4 | (within_4 << 4);

  assign first_o = bits_i & ~(within_8 << 1);

endmodule

`default_nettype wire
