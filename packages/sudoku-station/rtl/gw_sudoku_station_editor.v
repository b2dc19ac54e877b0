// SPDX-License-Identifier: MIT
//
// Collects keys into a line, with echo and erasing. At its end, it says what the line holds and
// offers its cells.
//
// The line is counted only once it is finished, so erasing has nothing to undo but the length. A
// key stays in the queue until its echo has gone, so echoing can lose nothing.

`default_nettype none

module gw_sudoku_station_editor (
    input wire clk_i,
    input wire rst_i,  // also starts the next line

    input  wire       key_valid_i,
    output wire       key_ready_o,
    input  wire [3:0] key_i,

    output wire       echo_valid_o,
    input  wire       echo_ready_i,
    output reg  [7:0] echo_o,

    output wire       editing_o,
    output wire       finished_o,   // the six below describe the line, until the reset
    output reg        cancelled_o,
    output reg        lost_o,       // some of it never arrived
    output reg        too_long_o,   // it ran past 511 characters
    output reg        stray_o,      // it has a character that is no part of a puzzle
    output wire       empty_o,
    output wire [8:0] count_o,      // the column of that character, or else the number of cells

    output wire       cell_valid_o,  // the cells of a finished line, from the left
    input  wire       cell_ready_i,
    output wire [3:0] cell_o,
    output wire       cells_sent_o   // all have been taken
);

  // The codes of gw_sudoku_station_keys. Those up to STRAY take a column of the line.
  localparam [3:0] BLANK = 4'd0, SEPARATOR = 4'd10, STRAY = 4'd11;
  localparam [3:0] ERASE = 4'd12, LOST = 4'd13, ENTER = 4'd14, CANCEL = 4'd15;
  localparam [7:0] BS = 8'h08, LF = 8'h0a, CR = 8'h0d;

  localparam [1:0] EDIT = 2'd0, COUNT = 2'd1, OFFER = 2'd2;

  reg [1:0] state_q;
  reg [8:0] length_q;

  // ---- Editing

  reg [1:0] echoed_q;  // bytes of this key's echo that have gone
  reg [1:0] echo_length;

  wire full = &length_q;
  wire is_character = key_i <= STRAY;

  // Erasing is echoed as BS, space, BS, and the end of a line as CR, LF.
  always @* begin
    echo_length = full ? 2'd0 : 2'd1;
    case (key_i)
      BLANK: echo_o = ".";
      SEPARATOR: echo_o = " ";
      STRAY: echo_o = "?";
      ERASE: {echo_length, echo_o} = {empty_o ? 2'd0 : 2'd3, echoed_q[0] ? " " : BS};
      LOST: {echo_length, echo_o} = {2'd0, "?"};
      ENTER, CANCEL: {echo_length, echo_o} = {2'd2, echoed_q[0] ? LF : CR};
      default: echo_o = {4'h3, key_i};
    endcase
  end

  wire has_key = editing_o && key_valid_i;
  assign echo_valid_o = has_key && echoed_q != echo_length;
  assign key_ready_o  = has_key && echoed_q == echo_length;

  // ---- Reading the line back: once to count its cells, and once to offer them

  // It is written only while editing, and read only afterwards.
  (* no_rw_check *) reg [3:0] line_q[0:511];
  reg [8:0] column_q, cells_q;
  reg [3:0] character_q;
  reg fetched_q;  // character_q is the one at column_q

  always @(posedge clk_i) begin
    if (key_ready_o) line_q[length_q] <= key_i;
    character_q <= line_q[column_q];
  end

  wire at_end = column_q == length_q;
  wire has_character = fetched_q && !at_end && !stray_o;
  wire is_cell = character_q < SEPARATOR;
  wire advance = has_character && (!cell_valid_o || cell_ready_i);

  always @(posedge clk_i) begin
    if (echo_valid_o && echo_ready_i) echoed_q <= echoed_q + 2'd1;

    if (key_ready_o) begin
      echoed_q <= 2'd0;
      if (is_character && full) too_long_o <= 1'b1;
      if (is_character && !full) length_q <= length_q + 9'd1;
      if (key_i == ERASE && !empty_o) length_q <= length_q - 9'd1;
      if (key_i == LOST) lost_o <= 1'b1;
      if (key_i == CANCEL) cancelled_o <= 1'b1;
      if (key_i == ENTER || key_i == CANCEL) state_q <= COUNT;
    end

    fetched_q <= state_q != EDIT && !advance && !at_end;
    if (advance) column_q <= column_q + 9'd1;

    if (state_q == COUNT) begin
      if (advance && is_cell) cells_q <= cells_q + 9'd1;
      if (advance && character_q == STRAY) stray_o <= 1'b1;
      if (at_end && !stray_o) column_q <= 9'd0;
      if (at_end || stray_o) state_q <= OFFER;
    end

    if (rst_i) begin
      state_q     <= EDIT;
      length_q    <= 9'd0;
      echoed_q    <= 2'd0;
      column_q    <= 9'd0;
      cells_q     <= 9'd0;
      fetched_q   <= 1'b0;
      cancelled_o <= 1'b0;
      lost_o      <= 1'b0;
      too_long_o  <= 1'b0;
      stray_o     <= 1'b0;
    end
  end

  assign editing_o    = state_q == EDIT;
  assign finished_o   = state_q == OFFER;
  assign empty_o      = length_q == 9'd0;
  assign count_o      = stray_o ? column_q : cells_q;

  assign cell_valid_o = finished_o && has_character && is_cell;
  assign cell_o       = character_q;
  assign cells_sent_o = finished_o && at_end;

endmodule

`default_nettype wire
