// SPDX-License-Identifier: MIT
//
// Holds the keys that arrive while the station is busy, and marks the place where any were lost.
//
// After an overflow it lets nothing in until it is empty, so a long paste loses one stretch and not
// a little of every line. The last key to arrive is always kept: if that ends a line, the
// next line is whole, and is not refused for the loss.

`default_nettype none

module gw_sudoku_station_queue #(
    parameter integer DEPTH = 4096
) (
    input wire clk_i,
    input wire rst_i,

    input wire       pressed_i,  // from gw_sudoku_station_keys
    input wire [3:0] key_i,

    output wire       valid_o,
    input  wire       ready_i,
    output wire [3:0] key_o,

    output reg  cancelling_o,  // a cancel came after the keys that have been taken
    output wire idle_o
);

  localparam [3:0] LOST = 4'd13, CANCEL = 4'd15;  // as in gw_sudoku_station_keys
  localparam integer LEVEL_WIDTH = $clog2(DEPTH + 1);

  reg holding_q;  // the latest key is not in the FIFO yet
  reg [3:0] latest_q;
  reg lost_q;  // earlier keys were dropped, and LOST is still to be queued

  wire has_room, unused_almost_full, unused_almost_empty;
  wire [LEVEL_WIDTH-1:0] level;
  wire empty = level == 0;

  wire write_gap = lost_q && empty && !pressed_i;
  wire write_key = !lost_q && holding_q && has_room;
  wire take = valid_o && ready_i;

  gw_fifo #(
      .WIDTH(4),
      .DEPTH(DEPTH),
      .LEVEL(1)
  ) u_keys (
      .clk_i         (clk_i),
      .rst_i         (rst_i),
      .in_valid_i    (write_gap || write_key),
      .in_ready_o    (has_room),
      .in_data_i     (lost_q ? LOST : latest_q),
      .out_valid_o   (valid_o),
      .out_ready_i   (ready_i),
      .out_data_o    (key_o),
      .flush_i       (1'b0),
      .level_o       (level),
      .almost_full_o (unused_almost_full),
      .almost_empty_o(unused_almost_empty)
  );

  // A cancel must stop a search while other keys are ahead of it, even if the queue is full.
  wire cancels = holding_q && latest_q == CANCEL;
  reg [LEVEL_WIDTH-1:0] before_cancel_q;  // keys in front of the latest cancel

  always @(posedge clk_i) begin
    if (write_gap) lost_q <= 1'b0;
    if (write_key) holding_q <= 1'b0;

    if (pressed_i) begin
      latest_q  <= key_i;
      holding_q <= 1'b1;
      if (holding_q && !write_key) lost_q <= 1'b1;
    end

    before_cancel_q <= (cancels ? level : before_cancel_q) - {{(LEVEL_WIDTH - 1) {1'b0}}, take};
    if (cancels) cancelling_o <= 1'b1;
    else if (take && before_cancel_q == 0) cancelling_o <= 1'b0;

    if (rst_i) begin
      holding_q    <= 1'b0;
      lost_q       <= 1'b0;
      cancelling_o <= 1'b0;
    end
  end

  assign idle_o = empty && !holding_q;

endmodule

`default_nettype wire
