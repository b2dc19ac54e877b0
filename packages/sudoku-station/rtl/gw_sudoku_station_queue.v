// SPDX-License-Identifier: MIT
//
// Holds the keys that arrive while the station is busy, and marks the place where any were lost.
//
// After an overflow it lets nothing in until it is empty, so a long paste loses one stretch and not
// a little of every line. The latest key always survives the gap: if that is the end of a line, the
// next line is whole, and is not refused for the loss.

`default_nettype none

module gw_sudoku_station_queue #(
    parameter integer DEPTH = 4096  // a power of two
) (
    input wire clk_i,
    input wire rst_i,

    input wire       pressed_i,  // from gw_sudoku_station_keys
    input wire [3:0] key_i,

    output reg        valid_o,
    input  wire       ready_i,
    output reg  [3:0] key_o,

    output reg  cancelling_o,  // a cancel came after the keys that have been taken
    output wire idle_o
);

  localparam [3:0] LOST = 4'd13, CANCEL = 4'd15;  // as in gw_sudoku_station_keys
  localparam integer ADDRESS_WIDTH = $clog2(DEPTH);

  // A word is not offered until the cycle after it was written.
  (* no_rw_check *) reg [3:0] keys_q[0:DEPTH-1];
  reg [ADDRESS_WIDTH-1:0] write_q, read_q, cancel_at_q;  // the last is the latest cancel's place

  reg holding_q;  // the latest key is not in the memory yet
  reg [3:0] latest_q;
  reg lost_q;  // and keys before it never will be

  wire [ADDRESS_WIDTH-1:0] next_write = write_q + 1'b1;
  wire empty = write_q == read_q;
  wire full = next_write == read_q;

  wire write_gap = lost_q && empty && !pressed_i;
  wire write_key = !lost_q && holding_q && !full;
  wire take = valid_o && ready_i;

  always @(posedge clk_i) begin
    if (write_gap || write_key) keys_q[write_q] <= lost_q ? LOST : latest_q;
    key_o <= keys_q[read_q];
  end

  always @(posedge clk_i) begin
    if (write_gap || write_key) write_q <= next_write;
    if (write_gap) lost_q <= 1'b0;
    if (write_key) holding_q <= 1'b0;

    if (pressed_i) begin
      latest_q  <= key_i;
      holding_q <= 1'b1;
      if (holding_q && !write_key) lost_q <= 1'b1;
    end

    valid_o <= !empty && !take;
    if (take) read_q <= read_q + 1'b1;

    // A cancel must reach a search from the back of the queue, even of a full one.
    if (holding_q && latest_q == CANCEL) begin
      cancelling_o <= 1'b1;
      cancel_at_q  <= write_q;
    end else if (cancelling_o && take && read_q == cancel_at_q) begin
      cancelling_o <= 1'b0;
    end

    if (rst_i) begin
      write_q      <= 0;
      read_q       <= 0;
      holding_q    <= 1'b0;
      lost_q       <= 1'b0;
      valid_o      <= 1'b0;
      cancelling_o <= 1'b0;
    end
  end

  assign idle_o = empty && !holding_q;

endmodule

`default_nettype wire
