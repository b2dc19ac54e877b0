// SPDX-License-Identifier: MIT
//
// The parallel core's stack of open guesses, in inferred block RAM.
//
// Whether a clock ends in a guess or a dead board is known too late to address a RAM. So every
// clock writes the slot above the top and reads the top, and the command follows a clock later.
//
// An entry is a board and the guess made on it. No cell is guessed twice, so 81 entries are enough.

`default_nettype none

module gw_sudoku_board_stack #(
    parameter WIDTH = 756  // bits in an entry
) (
    input wire clk_i,

    // At most one command in a clock, but clear_i wins over the others.
    input wire             clear_i,  // drop all entries
    input wire [WIDTH-1:0] entry_i,
    input wire             push_i,   // keep the entry_i of the clock before
    input wire             pop_i,    // drop the top, which is on entry_o

    output reg  [WIDTH-1:0] entry_o,  // meaningless in the clock of a push, and while empty
    output wire             empty_o   // once this clock's command is done
);

  // The read and write addresses never collide, which Yosys cannot infer.
  (* no_rw_check *)
  reg  [WIDTH-1:0] memory[0:127];
  reg  [      6:0] depth_q;

  wire [      6:0] depth = clear_i ? 7'd0 : depth_q + {6'd0, push_i} - {6'd0, pop_i};
  wire [      6:0] top = depth - 7'd1;

  always @(posedge clk_i) begin
    depth_q       <= depth;
    memory[depth] <= entry_i;
    entry_o       <= memory[top];
  end

  assign empty_o = depth == 7'd0;

endmodule

`default_nettype wire
