// SPDX-License-Identifier: MIT
//
// The printer and the screen alone, to be given counts that no test has the time to search for.

`default_nettype none

module verdict (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire        valid_i,
    output wire        ready_o,
    input  wire [31:0] cycles_i,
    output wire        tx_valid_o,
    input  wire        tx_ready_i,
    output wire [ 7:0] tx_o,
    output wire        lcd_valid_o,
    input  wire        lcd_ready_i,
    output wire [ 7:0] lcd_o
);
  localparam [3:0] NO_SOLUTION = 4'd3;
  wire headline;

  gw_sudoku_station_printer u_printer (
      .clk_i     (clk_i),
      .rst_i     (rst_i),
      .valid_i   (valid_i),
      .ready_o   (ready_o),
      .message_i (NO_SOLUTION),
      .number_i  (cycles_i),
      .valid_o   (tx_valid_o),
      .ready_i   (tx_ready_i),
      .byte_o    (tx_o),
      .headline_o(headline)
  );

  gw_sudoku_station_screen u_screen (
      .clk_i      (clk_i),
      .rst_i      (rst_i),
      .headline_i (headline),
      .sent_i     (tx_valid_o && tx_ready_i),
      .byte_i     (tx_o),
      .lcd_valid_o(lcd_valid_o),
      .lcd_ready_i(lcd_ready_i),
      .lcd_data_o (lcd_o),
      .idle_o     ()
  );
endmodule

`default_nettype wire
