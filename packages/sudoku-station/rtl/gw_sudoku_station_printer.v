// SPDX-License-Identifier: MIT
//
// Spells out one of the station's messages, with a number in place of its #.
//
// The messages lie end to end in one block RAM, and the printer finds one by counting END bytes.
// That takes about as long as sending one serial byte, and needs no table of addresses.

`default_nettype none

module gw_sudoku_station_printer (
    input wire clk_i,
    input wire rst_i,

    input  wire        valid_i,
    output wire        ready_o,    // high once the message has gone
    input  wire [ 3:0] message_i,  // its place in the list below
    input  wire [31:0] number_i,

    output wire       valid_o,
    input  wire       ready_i,
    output wire [7:0] byte_o,

    output wire headline_o  // for one cycle: what follows belongs on the display too
);

  localparam [7:0] END = 8'h00, HEADLINE = 8'h01;
  localparam [23:0] END_LINE = {8'h0d, 8'h0a, END};

  // In the order of the names in gw_sudoku_station_dialogue; the frequent ones come first.
  localparam TEXT = {
    {"> ", END},
    {"+ ", END},
    END_LINE,
    {HEADLINE, "No solution: # cycles", END_LINE},
    {HEADLINE, "Unique solution: # cycles", END_LINE},
    {HEADLINE, "Multiple answers: # cycles", END_LINE},
    {"Enter solves> ", END},
    {"Cancelled", END_LINE},
    {HEADLINE, "Refused: # of 81 cells", END_LINE},
    {HEADLINE, "Refused: bad column #; use 1-9, and . or 0", END_LINE},
    {HEADLINE, "Refused: grid not 9 rows; send 9, then an empty line", END_LINE},
    {HEADLINE, "Refused: input was lost; noise, or too much at once", END_LINE},
    {HEADLINE, "Refused: line too long", END_LINE},
    {HEADLINE, "Searching: Ctrl-C stops", END_LINE},
    {HEADLINE, "Stopped: no verdict", END_LINE},
    {HEADLINE, "Sudoku station: send 81 cells; . or 0 is a blank", END_LINE}
  };
  localparam integer LENGTH = ($clog2(TEXT) + 7) / 8;  // Verilog-2005 has no $bits

  reg [7:0] text[0:LENGTH-1];
  integer place;
  initial begin
    for (place = 0; place < LENGTH; place = place + 1) text[place] = TEXT[8*(LENGTH-1-place)+:8];
  end

  reg [$clog2(LENGTH)-1:0] address_q;
  reg [7:0] character_q;
  reg fetched_q;  // character_q is the one at address_q
  reg [3:0] passed_q;  // the messages before address_q

  always @(posedge clk_i) character_q <= text[address_q];

  wire in_message = fetched_q && passed_q == message_i;
  wire at_end = character_q == END;
  wire at_number = in_message && character_q == "#";
  wire at_letter = in_message && !at_end && !at_number && !headline_o;

  // ---- The number

  reg [3:0] digit_place_q;
  reg significant_q;  // a digit has been printed, so zeros count
  wire converted, unused_ready;
  wire [39:0] digits;

  wire [3:0] digit = digits[{digit_place_q, 2'b00}+:4];
  wire last_digit = digit_place_q == 4'd0;
  wire at_digit = converted && (significant_q || digit != 4'd0 || last_digit);
  wire digit_done = converted && (!at_digit || ready_i);
  wire number_done = digit_done && last_digit;

  gw_binary_to_bcd_serial #(
      .WIDTH(32)
  ) u_decimal (
      .clk_i      (clk_i),
      .rst_i      (rst_i),
      .in_valid_i (at_number),
      .in_ready_o (unused_ready),
      .binary_i   (number_i),
      .out_valid_o(converted),
      .out_ready_i(number_done),
      .bcd_o      (digits)
  );

  always @(posedge clk_i) begin
    if (!converted) begin
      digit_place_q <= 4'd9;
      significant_q <= 1'b0;
    end else if (digit_done) begin
      digit_place_q <= digit_place_q - 4'd1;
      significant_q <= at_digit;
    end
  end

  // ---- The walk through the text

  wire advance = at_number ? number_done : at_letter ? ready_i : fetched_q;

  always @(posedge clk_i) begin
    fetched_q <= valid_i && !advance;
    if (advance) address_q <= address_q + 1'b1;
    if (advance && at_end) passed_q <= passed_q + 4'd1;

    if (rst_i || ready_o) begin
      address_q <= 0;
      fetched_q <= 1'b0;
      passed_q  <= 4'd0;
    end
  end

  assign ready_o    = in_message && at_end;
  assign headline_o = in_message && character_q == HEADLINE;
  assign valid_o    = at_letter || at_digit;
  assign byte_o     = converted ? {4'h3, digit} : character_q;

endmodule

`default_nettype wire
