// SPDX-License-Identifier: MIT
//
// Steers a long search toward the boxes in which it keeps failing: a last-conflict heuristic.
//
// A grid can hold a contradiction that no deduction sees, such as five digits that must share four
// cells. Those cells have many candidates, so the usual choice of guess comes to them last, and
// then refutes them once for every way of filling the rest of the board. Guessing there first
// after each backtrack refutes them only once for each guess on the stack.
//
// Deduction spreads a contradiction to other boxes before it is seen. So each dead end narrows
// boxes_o to the boxes that failed again, or if none did, replaces it with the boxes that failed.
// Some boxes may always fail together, so every 256 dead ends it restarts from one box, in turn.
//
// Ordinary puzzles take longer when they are steered, so nothing happens before the first 256 dead
// ends. Steering changes only where the core guesses, so every verdict stays exact.

`default_nettype none

module gw_sudoku_last_conflict (
    input wire clk_i,
    input wire clear_i,  // for a new puzzle

    input wire       dead_end_i,   // the search backtracks
    input wire [8:0] dead_boxes_i, // with dead_end_i: the boxes that show a contradiction

    output reg [8:0] boxes_o  // guess in one of these if it has an open cell
);

  reg  [11:0] dead_ends_q;
  reg         steering_q;

  wire        turn_ends = &dead_ends_q[7:0];
  wire [ 8:0] next_box = 9'd1 << dead_ends_q[11:8];  // none for values 9 to 15
  wire [ 8:0] common = boxes_o & dead_boxes_i;

  always @(posedge clk_i) begin
    if (clear_i) begin
      dead_ends_q <= 12'd0;
      steering_q  <= 1'b0;
      boxes_o     <= 9'd0;
    end else if (dead_end_i) begin
      dead_ends_q <= dead_ends_q + 12'd1;
      if (turn_ends) begin
        steering_q <= 1'b1;
        boxes_o    <= next_box;
      end else if (steering_q) begin
        boxes_o <= |common ? common : dead_boxes_i;
      end
    end
  end

endmodule

`default_nettype wire
