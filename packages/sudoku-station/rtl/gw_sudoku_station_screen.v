// SPDX-License-Identifier: MIT
//
// Copies each headline, a message that the printer marks for display, to a 16x2 LCD. Of
// "top: bottom; rest", it shows the first two parts, a row each.
//
// It keeps its own copy and redraws from that, so the terminal never waits for the display.

`default_nettype none

module gw_sudoku_station_screen (
    input wire clk_i,
    input wire rst_i,

    input wire       headline_i,  // a headline begins with the next byte
    input wire       sent_i,      // byte_i goes to the terminal on this edge
    input wire [7:0] byte_i,

    output reg        lcd_valid_o,  // characters for gw_lcd_controller, which wraps the rows
    input  wire       lcd_ready_i,
    output wire [7:0] lcd_data_o,

    output wire idle_o  // the display shows the latest headline
);

  localparam [7:0] CR = 8'h0d;

  // A read that collides with a write may give a wrong character, but a redraw always follows.
  (* no_rw_check *) reg [7:0] text_q[0:31];
  reg [4:0] top_length_q, bottom_length_q;

  reg copying_q, on_bottom_q;
  reg stale_q;  // a headline has ended since the last drawing began
  reg drawing_q;
  reg [4:0] place_q;  // {row, column} of the character to draw
  reg [7:0] character_q;
  reg in_text_q;  // or else it is past the end of its row, and is drawn blank

  wire [4:0] length = on_bottom_q ? bottom_length_q : top_length_q;
  wire heard = copying_q && sent_i;
  wire ends_row = byte_i == ":";
  wire ends_headline = byte_i == ";" || byte_i == CR;
  wire is_indent = byte_i == " " && length == 5'd0;
  wire copy = heard && !ends_row && !ends_headline && !is_indent && !length[4];
  wire draw = lcd_valid_o && lcd_ready_i;

  always @(posedge clk_i) begin
    if (copy) text_q[{on_bottom_q, length[3:0]}] <= byte_i;
    if (!lcd_valid_o) begin
      character_q <= text_q[place_q];
      in_text_q   <= {1'b0, place_q[3:0]} < (place_q[4] ? bottom_length_q : top_length_q);
    end
  end

  always @(posedge clk_i) begin
    lcd_valid_o <= drawing_q && !draw;
    if (draw) place_q <= place_q + 5'd1;
    if (draw && &place_q) drawing_q <= 1'b0;
    if (stale_q && !drawing_q) {drawing_q, stale_q} <= 2'b10;

    if (copy && on_bottom_q) bottom_length_q <= length + 5'd1;
    if (copy && !on_bottom_q) top_length_q <= length + 5'd1;
    if (heard && ends_row) on_bottom_q <= 1'b1;
    if (heard && ends_headline) {copying_q, stale_q} <= 2'b01;

    if (headline_i) begin
      copying_q       <= 1'b1;
      on_bottom_q     <= 1'b0;
      top_length_q    <= 5'd0;
      bottom_length_q <= 5'd0;
    end

    if (rst_i) begin
      copying_q   <= 1'b0;
      stale_q     <= 1'b0;
      drawing_q   <= 1'b0;
      lcd_valid_o <= 1'b0;
      place_q     <= 5'd0;
    end
  end

  assign lcd_data_o = in_text_q ? character_q : " ";
  assign idle_o = !stale_q && !drawing_q && lcd_ready_i;

endmodule

`default_nettype wire
