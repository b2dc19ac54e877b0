// SPDX-License-Identifier: MIT
//
// How a clock of the parallel core ends, from what its two rounds saw of the 162 demands: the 18 of
// each box, which gw_sudoku_singles describes.

`default_nettype none

(* keep_hierarchy *)
module gw_sudoku_review (
    input wire enable_i,      // when low, so are all outputs
    input wire reject_i,      // treat the board as dead
    input wire stack_empty_i,

    input wire [161:0] open_i,      // the first round did not settle it
    input wire [161:0] possible_i,  // the second round found an option for it
    input wire [161:0] lone_i,      // and no more than one

    output wire found_o,      // the board is a solution
    output wire exhausted_o,  // it is dead, and there is no guess to take back
    output wire backtrack_o,  // it is dead, and there is one
    output wire stalled_o     // it is not full, and the second round settled nothing more
);

  // A settled demand that still has several options was settled in two ways at once.
  wire dead = reject_i || |(~possible_i | (~open_i & ~lone_i));
  wire full = ~|open_i;

  assign found_o     = enable_i && !dead && full;
  assign exhausted_o = enable_i && dead && stack_empty_i;
  assign backtrack_o = enable_i && dead && !stack_empty_i;
  assign stalled_o   = enable_i && !full && ~|(open_i & lone_i);

endmodule

`default_nettype wire
