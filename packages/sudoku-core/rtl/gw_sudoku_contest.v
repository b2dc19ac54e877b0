// SPDX-License-Identifier: MIT
//
// Sets the bids of the nine boxes against each other. A tie goes to the earlier box.
//
// All 36 pairs are compared side by side, which is shallower than a knock-out. The winner is the
// box whose nine bits of holds_o are all set; a caller may put a register before that last step.

`default_nettype none

(* keep_hierarchy *)
module gw_sudoku_contest (
    input  wire [53:0] bids_i,  // six bits a box
    output wire [80:0] holds_o  // bit 9 * a + b: box a holds its own against box b
);

  genvar a, b;
  generate
    for (a = 0; a < 9; a = a + 1) begin : g_box
      assign holds_o[9*a+a] = 1'b1;

      for (b = a + 1; b < 9; b = b + 1) begin : g_later
        wire [5:0] early = bids_i[6*a+:6];
        wire [5:0] late = bids_i[6*b+:6];

        // Two bits at a time, so that each comparison is one LUT and not a carry chain
        wire beaten = late[5:4] != early[5:4] ? late[5:4] > early[5:4]
                    : late[3:2] != early[3:2] ? late[3:2] > early[3:2] : late[1:0] > early[1:0];

        assign holds_o[9*a+b] = !beaten;
        assign holds_o[9*b+a] = beaten;
      end
    end
  endgenerate

endmodule

`default_nettype wire
