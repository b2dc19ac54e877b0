// SPDX-License-Identifier: MIT
//
// Turns what a terminal sends into keys of four bits, which halves the memory that holds them.
//
// Escape alone cancels, but the arrow keys send it too, at the head of a sequence. Only the pause
// after it tells them apart. The timer that finds the pause also finds a break.

`default_nettype none

module gw_sudoku_station_keys #(
    parameter integer BIT_CYCLES = 105  // clocks in a bit, rounded up
) (
    input wire clk_i,
    input wire rst_i,

    input  wire       line_i,           // the serial line, synchronised
    input  wire       valid_i,          // from gw_uart_rx
    output reg        ready_o,          // never low for two cycles running
    input  wire [7:0] byte_i,
    input  wire       framing_error_i,

    output reg        pressed_o,  // for one cycle; a serial line cannot be made to wait
    output reg  [3:0] key_o,      // 1 to 9, or one of the codes below
    output wire       idle_o
);

  localparam [3:0] BLANK = 4'd0;
  localparam [3:0] SEPARATOR = 4'd10;
  localparam [3:0] STRAY = 4'd11;
  localparam [3:0] ERASE = 4'd12;
  localparam [3:0] LOST = 4'd13;  // stands for input that never arrived
  localparam [3:0] ENTER = 4'd14;
  localparam [3:0] CANCEL = 4'd15;

  localparam [7:0] CTRL_C = 8'h03, BS = 8'h08, LF = 8'h0a, CR = 8'h0d, ESC = 8'h1b, DEL = 8'h7f;

  // ---- Clocks since the serial line last changed

  // A break is low for longer than a frame. A pause is 200 bits, rounded up to a power of two of
  // clocks, so that testing one bit of the count detects it.
  localparam integer BREAK_CYCLES = 11 * BIT_CYCLES;
  localparam integer PAUSE_BIT = $clog2(200 * BIT_CYCLES);

  reg was_high_q;
  reg [PAUSE_BIT:0] still_q;

  wire paused = still_q[PAUSE_BIT];
  wire broken = !was_high_q && still_q == BREAK_CYCLES[PAUSE_BIT:0];

  always @(posedge clk_i) begin
    was_high_q <= line_i;
    if (rst_i || line_i != was_high_q) still_q <= 0;
    else if (!paused) still_q <= still_q + 1'b1;
  end

  // ---- What a byte means by itself

  reg [3:0] plain_key;

  always @* begin
    case (byte_i)
      "0", "1", "2", "3", "4", "5", "6", "7", "8", "9": plain_key = byte_i[3:0];
      ".": plain_key = BLANK;
      " ", "\t", ",", ";", "|", "-", "+", "=": plain_key = SEPARATOR;
      BS, DEL: plain_key = ERASE;
      CR, LF: plain_key = ENTER;
      CTRL_C: plain_key = CANCEL;
      default: plain_key = STRAY;
    endcase
  end

  wire unprintable = byte_i[7] || byte_i[6:5] == 2'b00;
  // In an escape sequence, 20 to 3f are parameters and 40 to 7e are the final byte.
  wire continues_sequence = byte_i[7:5] == 3'b001;
  wire ends_sequence = byte_i[7:6] == 2'b01 && byte_i != DEL;

  // ---- What it means after the bytes before it

  localparam [2:0] PLAIN = 3'd0;
  localparam [2:0] ESCAPED = 3'd1;
  localparam [2:0] OPENED = 3'd2;  // ESC [ or ESC O
  localparam [2:0] THREE = 3'd3;  // and then 3: with a ~ it is the Delete key
  localparam [2:0] SEQUENCE = 3'd4;  // any other parameters

  reg [2:0] state_q, state_d;
  reg after_cr_q, line_start_q;
  reg pressed;
  reg [3:0] key;

  wire is_lf_of_crlf = after_cr_q && byte_i == LF;
  // A byte order mark, or the glitch from plugging in a cable, should not spoil the first puzzle.
  wire is_leading_noise = line_start_q && plain_key == STRAY && unprintable;

  always @* begin
    state_d = PLAIN;
    ready_o = 1'b1;
    pressed = 1'b1;
    // Unless a case below says otherwise, an escape has been cut short.
    key = state_q == ESCAPED ? CANCEL : STRAY;

    if (framing_error_i) begin
      key = LOST;
    end else if (broken) begin
      key = CANCEL;
    end else if (!valid_i) begin
      pressed = paused && state_q != PLAIN;
      if (!paused) state_d = state_q;
    end else if (state_q == PLAIN) begin
      key = plain_key;
      pressed = byte_i != ESC && !is_lf_of_crlf && !is_leading_noise;
      if (byte_i == ESC) state_d = ESCAPED;
    end else if (state_q == ESCAPED && (byte_i == "[" || byte_i == "O")) begin
      pressed = 1'b0;
      state_d = OPENED;
    end else if (state_q != ESCAPED && continues_sequence) begin
      pressed = 1'b0;
      state_d = state_q == OPENED && byte_i == "3" ? THREE : SEQUENCE;
    end else if (state_q != ESCAPED && ends_sequence) begin
      key = ERASE;
      pressed = state_q == THREE && byte_i == "~";
    end else begin
      ready_o = 1'b0;  // the byte is no part of the escape, so read it again as a plain one
    end
  end

  always @(posedge clk_i) begin
    state_q   <= state_d;
    pressed_o <= pressed;
    key_o     <= key;
    if (valid_i || pressed) after_cr_q <= valid_i && byte_i == CR;
    if (pressed) line_start_q <= key == ENTER || key == CANCEL;

    if (rst_i) begin
      state_q      <= PLAIN;
      pressed_o    <= 1'b0;
      after_cr_q   <= 1'b0;
      line_start_q <= 1'b1;
    end
  end

  assign idle_o = state_q == PLAIN && !valid_i && !framing_error_i && !pressed_o;

endmodule

`default_nettype wire
