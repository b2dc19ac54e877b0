// SPDX-License-Identifier: MIT
//
// Solves the Sudoku puzzles that are typed or pasted into a serial terminal, and shows each verdict
// and its cycle count on a 16x2 character display.
//
//   UART -> keys -> queue -> editor -> core -> printer -> UART, and screen -> LCD
//
// Everything after the queue works on one line at a time, as the dialogue directs. So echoes and
// answers come out in the order of the input, however much of it is queued.

`default_nettype none

module gw_sudoku_station #(
    parameter integer CLOCK_HZ = 12_000_000,
    parameter integer BAUD = 115_200,
    parameter integer QUEUE_DEPTH = 4096,  // characters that may wait
    parameter integer PATIENCE_CYCLES = 1_000_000  // a longer search says so, and can be stopped
) (
    input wire clk_i,
    input wire rst_i,  // synchronous; drops all input and greets again

    input  wire rx_i,    // from the terminal; may be asynchronous
    output wire tx_o,    // to the terminal
    output reg  busy_o,  // something received is not yet answered, on the terminal and the display

    output wire       lcd_rs_o,
    output wire       lcd_rw_o,
    output wire       lcd_e_o,
    output wire [3:0] lcd_data_o  // to DB7 to DB4
);

  generate
    if (QUEUE_DEPTH < 16 || (QUEUE_DEPTH & (QUEUE_DEPTH - 1)) != 0) begin : g_bad_depth
      ERROR_QUEUE_DEPTH_must_be_a_power_of_two_from_16 u_error ();
    end else if (PATIENCE_CYCLES < 1 || PATIENCE_CYCLES > 1_000_000_000) begin : g_bad_patience
      ERROR_PATIENCE_CYCLES_must_be_from_1_to_1000000000 u_error ();
    end
  endgenerate

  // Avoids a division by zero, so that a bad CLOCK_HZ or BAUD gets the UART's own error message.
  localparam integer BIT_CYCLES = BAUD > 0 && CLOCK_HZ > 0 ? (CLOCK_HZ - 1) / BAUD + 1 : 1;

  // ---- From the terminal to a line

  // Looking for a break needs the line itself, and not only the UART's bytes.
  wire rx_line;

  gw_cdc #(
      .INITIAL(1)
  ) u_rx_line (
      .clk_i (clk_i),
      .data_i(rx_i),
      .data_o(rx_line)
  );

  wire rx_valid, rx_ready, framing_error, tx_valid, tx_ready, tx_busy;
  wire unused_overrun;  // each byte is taken within two cycles
  wire [7:0] rx_byte, tx_byte;

  gw_uart #(
      .CLOCK_HZ(CLOCK_HZ),
      .BAUD    (BAUD)
  ) u_uart (
      .clk_i             (clk_i),
      .rst_i             (rst_i),
      .tx_valid_i        (tx_valid),
      .tx_ready_o        (tx_ready),
      .tx_data_i         (tx_byte),
      .tx_busy_o         (tx_busy),
      .tx_o              (tx_o),
      .rx_i              (rx_i),
      .rx_valid_o        (rx_valid),
      .rx_ready_i        (rx_ready),
      .rx_data_o         (rx_byte),
      .rx_framing_error_o(framing_error),
      .rx_overrun_o      (unused_overrun)
  );

  wire pressed, keys_idle;
  wire [3:0] pressed_key;

  gw_sudoku_station_keys #(
      .BIT_CYCLES(BIT_CYCLES)
  ) u_keys (
      .clk_i          (clk_i),
      .rst_i          (rst_i),
      .line_i         (rx_line),
      .valid_i        (rx_valid),
      .ready_o        (rx_ready),
      .byte_i         (rx_byte),
      .framing_error_i(framing_error),
      .pressed_o      (pressed),
      .key_o          (pressed_key),
      .idle_o         (keys_idle)
  );

  wire key_valid, key_ready, cancelling, queue_idle;
  wire [3:0] key;

  gw_sudoku_station_queue #(
      .DEPTH(QUEUE_DEPTH)
  ) u_queue (
      .clk_i       (clk_i),
      .rst_i       (rst_i),
      .pressed_i   (pressed),
      .key_i       (pressed_key),
      .valid_o     (key_valid),
      .ready_i     (key_ready),
      .key_o       (key),
      .cancelling_o(cancelling),
      .idle_o      (queue_idle)
  );

  wire new_line, listening, loading, sending;
  wire echo_valid, editing, finished, cancelled, lost, too_long, stray, empty;
  wire clue_valid, clue_ready, clues_sent;
  wire [7:0] echo;
  wire [8:0] count;
  wire [3:0] clue;

  gw_sudoku_station_editor u_editor (
      .clk_i       (clk_i),
      .rst_i       (rst_i || new_line),
      .key_valid_i (key_valid && listening),
      .key_ready_o (key_ready),
      .key_i       (key),
      .echo_valid_o(echo_valid),
      .echo_ready_i(tx_ready),
      .echo_o      (echo),
      .editing_o   (editing),
      .finished_o  (finished),
      .cancelled_o (cancelled),
      .lost_o      (lost),
      .too_long_o  (too_long),
      .stray_o     (stray),
      .empty_o     (empty),
      .count_o     (count),
      .cell_valid_o(clue_valid),
      .cell_ready_i(clue_ready && loading),
      .cell_o      (clue),
      .cells_sent_o(clues_sent)
  );

  // ---- From a line to an answer

  wire core_rst, digit_valid, digit_last, result_valid;
  wire [3:0] digit;
  wire [1:0] status;
  wire [31:0] cycles;

  wire digit_ready = sending && tx_ready;

  // result_ready_i is tied low, so the result holds while it is printed. Then the core is reset.
  gw_sudoku_compact #(
      .CYCLES_WIDTH(32)
  ) u_core (
      .clk_i                (clk_i),
      .rst_i                (core_rst),
      .puzzle_valid_i       (clue_valid && loading),
      .puzzle_ready_o       (clue_ready),
      .puzzle_digit_i       (clue),
      .puzzle_check_unique_i(1'b1),
      .solution_valid_o     (digit_valid),
      .solution_ready_i     (digit_ready),
      .solution_digit_o     (digit),
      .solution_last_o      (digit_last),
      .result_valid_o       (result_valid),
      .result_ready_i       (1'b0),
      .result_status_o      (status),
      .result_cycles_o      (cycles)
  );

  wire say_valid, say_ready, says_cycles;
  wire [3:0] message;

  gw_sudoku_station_dialogue #(
      .PATIENCE_CYCLES(PATIENCE_CYCLES)
  ) u_dialogue (
      .clk_i           (clk_i),
      .rst_i           (rst_i),
      .new_line_o      (new_line),
      .listening_o     (listening),
      .finished_i      (finished),
      .cancelled_i     (cancelled),
      .lost_i          (lost),
      .too_long_i      (too_long),
      .stray_i         (stray),
      .empty_i         (empty),
      .count_i         (count),
      .cells_sent_i    (clues_sent),
      .cancelling_i    (cancelling),
      .core_rst_o      (core_rst),
      .loading_o       (loading),
      .sending_o       (sending),
      .solution_valid_i(digit_valid),
      .solution_sent_i (digit_valid && digit_ready && digit_last),
      .result_valid_i  (result_valid),
      .result_status_i (status),
      .say_valid_o     (say_valid),
      .say_ready_i     (say_ready),
      .message_o       (message),
      .says_cycles_o   (says_cycles)
  );

  // ---- From an answer to the terminal and the display

  wire text_valid, headline;
  wire [7:0] text;

  gw_sudoku_station_printer u_printer (
      .clk_i     (clk_i),
      .rst_i     (rst_i),
      .valid_i   (say_valid),
      .ready_o   (say_ready),
      .message_i (message),
      .number_i  (says_cycles ? cycles : {23'd0, count}),
      .valid_o   (text_valid),
      .ready_i   (tx_ready),
      .byte_o    (text),
      .headline_o(headline)
  );

  // The dialogue enables only one of the echo, the printer and the solution at a time.
  assign tx_valid = echo_valid || text_valid || (sending && digit_valid);
  assign tx_byte  = listening ? echo : sending ? {4'h3, digit} : text;

  wire lcd_valid, lcd_ready, screen_idle;
  wire [7:0] lcd_character;

  gw_sudoku_station_screen u_screen (
      .clk_i      (clk_i),
      .rst_i      (rst_i),
      .headline_i (headline),
      .sent_i     (text_valid && tx_ready),
      .byte_i     (text),
      .lcd_valid_o(lcd_valid),
      .lcd_ready_i(lcd_ready),
      .lcd_data_o (lcd_character),
      .idle_o     (screen_idle)
  );

  localparam [2:0] OP_CHARACTER = 3'd0;

  gw_lcd_controller #(
      .CLOCK_HZ (CLOCK_HZ),
      .BUS_WIDTH(4),
      .COLUMNS  (16),
      .ROWS     (2)
  ) u_lcd (
      .clk_i     (clk_i),
      .rst_i     (rst_i),
      .valid_i   (lcd_valid),
      .ready_o   (lcd_ready),
      .op_i      (OP_CHARACTER),
      .data_i    (lcd_character),
      .lcd_rs_o  (lcd_rs_o),
      .lcd_rw_o  (lcd_rw_o),
      .lcd_e_o   (lcd_e_o),
      .lcd_data_o(lcd_data_o)
  );

  wire awaits_input = keys_idle && queue_idle && listening && editing;
  always @(posedge clk_i) busy_o <= rst_i || !awaits_input || tx_busy || !screen_idle;

endmodule

`default_nettype wire
