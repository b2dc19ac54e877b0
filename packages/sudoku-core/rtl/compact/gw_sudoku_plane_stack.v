// SPDX-License-Identifier: MIT
//
// The compact core's stack of open guesses, in inferred block RAM: nine planes an entry.
//
// The free slot is the one above the top. Every passing plane is written to it, so a push only has
// to move the pointer. After a pop, the free slot is the entry that was on top, and is read back.
//
// No cell is guessed twice, so 81 entries are enough.

`default_nettype none

module gw_sudoku_plane_stack (
    input wire clk_i,

    // At most one command in a clock, but clear_i wins over the others.
    input wire clear_i,  // drop all entries
    input wire push_i,   // keep the free slot; the next clock's plane is still written to it
    input wire pop_i,    // make the top entry the free slot

    input  wire [ 3:0] digit_i,  // of the plane that is on plane_i and plane_o three clocks later
    input  wire        write_i,  // write the next clock's plane_i
    input  wire [80:0] plane_i,
    output reg  [80:0] plane_o,  // from the free slot, starting three clocks after a pop
    output reg         empty_o
);

  // The read and write addresses never collide, which Yosys cannot infer. A power-of-two depth
  // takes more block RAMs than the 738 words that are used, but needs no logic to join them.
  (* no_rw_check *)
  reg [80:0] memory[0:1023];

  reg [ 9:0] base_q;  // of the free slot
  reg [ 3:0] read_digit_q;
  reg [ 3:0] write_digit_q;
  reg [ 9:0] read_address_q;
  reg [ 9:0] write_address_q;
  reg        write_q;

  always @(posedge clk_i) begin
    if (clear_i) begin
      base_q  <= 10'd0;
      empty_o <= 1'b1;
    end else if (push_i || pop_i) begin
      base_q  <= base_q + (push_i ? 10'd9 : -10'd9);
      empty_o <= !push_i && base_q == 10'd9;
    end

    read_digit_q    <= digit_i;
    write_digit_q   <= read_digit_q;
    read_address_q  <= base_q + {6'd0, read_digit_q};
    write_address_q <= base_q + {6'd0, write_digit_q};
    write_q         <= write_i;

    if (write_q) memory[write_address_q] <= plane_i;
    plane_o <= memory[read_address_q];
  end

endmodule

`default_nettype wire
