// SPDX-License-Identifier: MIT
//
// Tells whether the parallel core's board is solved, dead or in need of a guess after a clock's two
// rounds. Its wide inputs have a bit for each of the 18 constraints of each box, as
// gw_sudoku_box_singles defines them.

`default_nettype none

(* keep_hierarchy *)
module gw_sudoku_board_status (
    input wire enable_i,      // when low, so are the four one-bit outputs
    input wire reject_i,      // treat the board as dead
    input wire stack_empty_i,

    input wire [161:0] open_i,      // the first round did not settle the constraint
    input wire [161:0] possible_i,  // the second round found an option for it
    input wire [161:0] lone_i,      // and no more than one

    output wire [8:0] dead_boxes_o,  // the boxes that show a contradiction
    output wire       found_o,       // the board is a solution
    output wire       exhausted_o,   // it is dead, and there is no guess to take back
    output wire       backtrack_o,   // it is dead, and there is one
    output wire       stalled_o      // it is not full, and the second round settled nothing more
);

  // Two singles can clash: two digits may have the same cell as their only place. The first
  // round then counts that cell as settled, and the second still finds several options for it.
  wire [161:0] clashing = ~open_i & ~lone_i;
  wire [161:0] violated = ~possible_i | clashing;

  genvar box;
  generate
    for (box = 0; box < 9; box = box + 1) begin : g_box
      assign dead_boxes_o[box] = |violated[18*box+:18];
    end
  endgenerate

  wire dead = reject_i || |dead_boxes_o;
  wire full = ~|open_i;

  assign found_o     = enable_i && !dead && full;
  assign exhausted_o = enable_i && dead && stack_empty_i;
  assign backtrack_o = enable_i && dead && !stack_empty_i;
  assign stalled_o   = enable_i && !full && ~|(open_i & lone_i);

endmodule

`default_nettype wire
