// SPDX-License-Identifier: MIT
//
// The Sudoku station with only the pins that a board has: a clock, the serial port, the display and
// an LED.
//
// It resets itself after configuration, so it needs no button. The reset is long because an iCE40's
// block RAMs, one of which holds the greeting, are reported to read as zero at first.

`default_nettype none

module gw_sudoku_station_board #(
    parameter integer CLOCK_HZ = 12_000_000,
    parameter integer BAUD = 115_200
) (
    input  wire       clk_i,
    input  wire       rx_i,
    output wire       tx_o,
    output wire       led_o,      // lit while it is busy
    output wire       lcd_rs_o,
    output wire       lcd_rw_o,
    output wire       lcd_e_o,
    output wire [3:0] lcd_data_o
);

  reg [8:0] age_q = 9'd0;
  wire started = age_q[8];
  always @(posedge clk_i) if (!started) age_q <= age_q + 9'd1;

  gw_sudoku_station #(
      .CLOCK_HZ(CLOCK_HZ),
      .BAUD    (BAUD)
  ) u_station (
      .clk_i     (clk_i),
      .rst_i     (!started),
      .rx_i      (rx_i),
      .tx_o      (tx_o),
      .busy_o    (led_o),
      .lcd_rs_o  (lcd_rs_o),
      .lcd_rw_o  (lcd_rw_o),
      .lcd_e_o   (lcd_e_o),
      .lcd_data_o(lcd_data_o)
  );

endmodule

`default_nettype wire
