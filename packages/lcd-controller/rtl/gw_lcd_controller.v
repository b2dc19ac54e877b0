// SPDX-License-Identifier: MIT
//
// Drives an HD44780 character display: initialises it from any state, then turns each item into
// the instructions that it stands for.
//
// It waits out the slowest display and never reads the busy flag. So R/W can be tied low. A 5 V
// module still needs a level shifter: its pull-ups put 5 V on the FPGA's pins.

`default_nettype none

module gw_lcd_controller #(
    parameter integer CLOCK_HZ    = 50_000_000,
    parameter integer BUS_WIDTH   = 4,
    parameter integer COLUMNS     = 16,
    parameter integer ROWS        = 2,
    // 1 for a single row that is wired as two halves, as most 16x1 modules are.
    parameter integer SPLIT_ROW   = COLUMNS == 16 && ROWS == 1 ? 1 : 0,
    // The datasheet's times at 2.7 V and 190 kHz, and at least 5% more.
    parameter integer PULSE_NS    = 500,
    parameter integer EXECUTE_US  = 64,
    parameter integer CLEAR_US    = 2_280,
    parameter integer POWER_ON_US = 42_000
) (
    input wire clk_i,
    input wire rst_i,  // synchronous; initialises the display again

    input  wire       valid_i,
    output wire       ready_o,  // the display has carried out everything so far
    input  wire [2:0] op_i,     // one of the OP_ codes below
    input  wire [7:0] data_i,

    output wire                 lcd_rs_o,
    output wire                 lcd_rw_o,   // always 0
    output wire                 lcd_e_o,
    output wire [BUS_WIDTH-1:0] lcd_data_o  // DB7 to DB4, or DB7 to DB0
);

  localparam [2:0] OP_CHARACTER = 3'd0;  // data_i is its code
  localparam [2:0] OP_POSITION = 3'd1;  // data_i is {row[1:0], column[5:0]}
  localparam [2:0] OP_CLEAR = 3'd2;
  localparam [2:0] OP_COMMAND = 3'd3;  // data_i is an HD44780 instruction
  localparam [2:0] OP_GLYPH = 3'd4;  // data_i[2:0] is the glyph whose dots follow
  localparam [2:0] OP_DOTS = 3'd5;  // data_i[4:0] is its next row, from the top

  localparam [7:0] CLEAR = 8'h01;
  localparam [7:0] FUNCTION_SET = {3'b001, BUS_WIDTH == 8, ROWS > 1 || SPLIT_ROW != 0, 3'b000};

  localparam [2:0] INITIALISE = 3'd0;  // also the state of a chip that has seen no reset yet
  localparam [2:0] IDLE = 3'd1;
  localparam [2:0] DECODE = 3'd2;
  localparam [2:0] WRITE_DOTS = 3'd3;
  localparam [2:0] PLACE_CURSOR = 3'd4;

  localparam [3:0] LAST_STEP = 4'd8;

  reg [2:0] state_q = INITIALISE;
  reg [3:0] step_q = 4'd0;
  reg [2:0] op_q;
  reg [7:0] data_q;
  reg [5:0] dots_address_q = 6'd0;  // {glyph, row}

  // The byte on offer to the bus. The states stand still until it has gone.
  reg sending_q = 1'b0;
  reg rs_q;
  reg [7:0] byte_q;
  reg [1:0] wake_q;

  wire sent, bus_idle, wraps, on_screen;
  wire [6:0] cursor_address, position_address;

  generate
    if (CLOCK_HZ < 1) begin : g_bad_clock
      ERROR_CLOCK_HZ_must_be_positive u_error ();
    end else if (BUS_WIDTH != 4 && BUS_WIDTH != 8) begin : g_bad_bus
      ERROR_BUS_WIDTH_must_be_4_or_8 u_error ();
    end else if (ROWS != 1 && ROWS != 2 && ROWS != 4) begin : g_bad_rows
      ERROR_ROWS_must_be_1_2_or_4 u_error ();
    end else if (COLUMNS < 1 || COLUMNS > (ROWS == 4 ? 20 : 40)) begin : g_bad_columns
      ERROR_COLUMNS_must_be_from_1_to_40_or_to_20_with_4_ROWS u_error ();
    end else if (SPLIT_ROW != 0 && (SPLIT_ROW != 1 || ROWS != 1 || COLUMNS[0])) begin : g_bad_split
      ERROR_SPLIT_ROW_must_be_0_or_1_with_one_row_of_even_length u_error ();
    end else if (PULSE_NS < 1 || PULSE_NS > 1_000_000) begin : g_bad_pulse
      ERROR_PULSE_NS_must_be_from_1_to_1000000 u_error ();
    end else if (EXECUTE_US < 1 || EXECUTE_US > 1_000_000) begin : g_bad_execute
      ERROR_EXECUTE_US_must_be_from_1_to_1000000 u_error ();
    end else if (CLEAR_US < 1 || CLEAR_US > 1_000_000) begin : g_bad_clear
      ERROR_CLEAR_US_must_be_from_1_to_1000000 u_error ();
    end else if (POWER_ON_US < 1 || POWER_ON_US > 1_000_000) begin : g_bad_power_on
      ERROR_POWER_ON_US_must_be_from_1_to_1000000 u_error ();
    end else begin : g_parts
      gw_lcd_bus #(
          .CLOCK_HZ   (CLOCK_HZ),
          .BUS_WIDTH  (BUS_WIDTH),
          .PULSE_NS   (PULSE_NS),
          .EXECUTE_US (EXECUTE_US),
          .CLEAR_US   (CLEAR_US),
          .POWER_ON_US(POWER_ON_US)
      ) u_bus (
          .clk_i     (clk_i),
          .rst_i     (rst_i),
          .valid_i   (sending_q),
          .ready_o   (sent),
          .rs_i      (rs_q),
          .byte_i    (byte_q),
          .wake_i    (wake_q),
          .idle_o    (bus_idle),
          .lcd_rs_o  (lcd_rs_o),
          .lcd_e_o   (lcd_e_o),
          .lcd_data_o(lcd_data_o)
      );

      gw_lcd_cursor #(
          .COLUMNS  (COLUMNS),
          .ROWS     (ROWS),
          .SPLIT_ROW(SPLIT_ROW)
      ) u_cursor (
          .clk_i             (clk_i),
          .sent_i            (sent),
          .rs_i              (rs_q),
          .byte_i            (byte_q),
          .address_o         (cursor_address),
          .wraps_o           (wraps),
          .position_i        (data_q),
          .on_screen_o       (on_screen),
          .position_address_o(position_address)
      );
    end
  endgenerate

  // Three wake-up writes leave the display on its 8-bit bus, whichever nibble it was expecting.
  function [9:0] wake_and_byte(input [3:0] step);
    case (step)
      4'd0: wake_and_byte = {2'd1, 8'h30};
      4'd1: wake_and_byte = {2'd2, 8'h30};
      4'd2: wake_and_byte = {2'd3, 8'h30};
      4'd3: wake_and_byte = {2'd3, FUNCTION_SET};  // its upper half chooses the bus
      4'd4: wake_and_byte = {2'd0, FUNCTION_SET};
      4'd5: wake_and_byte = {2'd0, 8'h08};  // display off
      4'd6: wake_and_byte = {2'd0, CLEAR};
      4'd7: wake_and_byte = {2'd0, 8'h06};  // write rightward
      default: wake_and_byte = {2'd0, 8'h0c};  // display on, no cursor
    endcase
  endfunction

  // A function set cannot change the bus or the lines, which are a matter of wiring.
  wire [7:0] command = data_q[7:5] == 3'b001 ? {FUNCTION_SET[7:3], data_q[2:0]} : data_q;

  assign ready_o  = state_q == IDLE && !sending_q && bus_idle;
  assign lcd_rw_o = 1'b0;

  always @(posedge clk_i) begin
    if (state_q == IDLE) {op_q, data_q} <= {op_i, data_i};

    if (sending_q) begin
      sending_q <= !sent;
    end else begin
      // Unless a state says otherwise, it sends an instruction and is the item's last.
      sending_q <= 1'b1;
      rs_q <= 1'b0;
      wake_q <= 2'd0;
      state_q <= IDLE;

      case (state_q)
        IDLE: begin
          sending_q <= 1'b0;
          if (valid_i && bus_idle) state_q <= DECODE;
        end
        DECODE:
        case (op_q)
          OP_CHARACTER: begin
            {rs_q, byte_q} <= {1'b1, data_q};
            if (wraps) state_q <= PLACE_CURSOR;
          end
          OP_POSITION: {sending_q, byte_q} <= {on_screen, 1'b1, position_address};
          OP_CLEAR: byte_q <= CLEAR;
          OP_COMMAND: byte_q <= command;
          OP_GLYPH: {sending_q, dots_address_q} <= {1'b0, data_q[2:0], 3'd0};
          OP_DOTS: begin
            byte_q <= {2'b01, dots_address_q};
            dots_address_q <= dots_address_q + 6'd1;
            state_q <= WRITE_DOTS;
          end
          default: sending_q <= 1'b0;
        endcase
        WRITE_DOTS: begin
          {rs_q, byte_q} <= {1'b1, data_q};
          state_q <= PLACE_CURSOR;
        end
        PLACE_CURSOR: byte_q <= {1'b1, cursor_address};
        default: begin
          {wake_q, byte_q} <= wake_and_byte(step_q);
          step_q <= step_q + 4'd1;
          if (step_q != LAST_STEP) state_q <= INITIALISE;
        end
      endcase
    end

    if (rst_i) begin
      state_q <= INITIALISE;
      step_q <= 4'd0;
      sending_q <= 1'b0;
      dots_address_q <= 6'd0;
    end
  end

endmodule

`default_nettype wire
