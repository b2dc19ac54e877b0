// SPDX-License-Identifier: MIT
//
// Decides what each line means, controls the core, and chooses the reply.
//
// Nine cells may be a row of a grid or a typing mistake. So a grid counts only as exactly nine
// rows and then an empty line, and a line of 81 cells always stands alone. Rows go straight into
// the core, which is reset if the grid is refused, so a grid needs no memory here.

`default_nettype none

module gw_sudoku_station_dialogue #(
    parameter integer PATIENCE_CYCLES = 1_000_000
) (
    input wire clk_i,
    input wire rst_i,

    // The line, from gw_sudoku_station_editor
    output wire       new_line_o,
    output wire       listening_o,
    input  wire       finished_i,
    input  wire       cancelled_i,
    input  wire       lost_i,
    input  wire       too_long_i,
    input  wire       stray_i,
    input  wire       empty_i,
    input  wire [8:0] count_i,
    input  wire       cells_sent_i,
    input  wire       cancelling_i,  // a cancel is waiting behind this line

    // The core
    output reg        core_rst_o,
    output wire       loading_o,         // cells may pass from the line to the core
    output wire       sending_o,         // and from the core to the terminal
    input  wire       solution_valid_i,
    input  wire       solution_sent_i,
    input  wire       result_valid_i,
    input  wire [1:0] result_status_i,

    // To gw_sudoku_station_printer
    output wire       say_valid_o,
    input  wire       say_ready_i,
    output reg  [3:0] message_o,
    output reg        says_cycles_o  // the message's number is the cycle count, not count_i
);

  // Each message's place in the text of gw_sudoku_station_printer
  localparam [3:0] PROMPT = 4'd0;
  localparam [3:0] ROW_PROMPT = 4'd1;
  localparam [3:0] END_OF_SOLUTION = 4'd2;
  localparam [3:0] NO_SOLUTION = 4'd3;
  localparam [3:0] UNIQUE = 4'd4;
  localparam [3:0] MULTIPLE = 4'd5;
  localparam [3:0] GRID_PROMPT = 4'd6;
  localparam [3:0] CANCELLED = 4'd7;
  localparam [3:0] WRONG_CELLS = 4'd8;
  localparam [3:0] STRAY = 4'd9;
  localparam [3:0] WRONG_ROWS = 4'd10;
  localparam [3:0] LOST = 4'd11;
  localparam [3:0] TOO_LONG = 4'd12;
  localparam [3:0] SEARCHING = 4'd13;
  localparam [3:0] STOPPED = 4'd14;
  localparam [3:0] GREETING = 4'd15;

  localparam [1:0] STATUS_UNSOLVABLE = 2'd0, STATUS_UNIQUE = 2'd2;

  localparam [2:0] SAY = 3'd0;  // and then go to after_q
  localparam [2:0] FORGET = 3'd1;  // the puzzle or the rows in hand
  localparam [2:0] NEW_LINE = 3'd2;
  localparam [2:0] LISTEN = 3'd3;
  localparam [2:0] LOAD = 3'd4;  // and then go to after_q
  localparam [2:0] SEARCH = 3'd5;
  localparam [2:0] SEND = 3'd6;

  localparam [3:0] ALL_ROWS = 4'd9, TOO_MANY_ROWS = 4'd10;
  localparam integer WAIT_WIDTH = $clog2(PATIENCE_CYCLES) + 1;

  reg [2:0] state_q, after_q;
  reg [3:0] rows_q;  // of the grid in hand
  reg [WAIT_WIDTH:0] patience_q;  // counts down past zero, which sets its top bit
  reg warned_q;  // SEARCHING has been said

  wire in_grid = rows_q != 4'd0;
  wire search_is_long = patience_q[WAIT_WIDTH];

  task say(input [3:0] message, input [2:0] after);
    begin
      message_o <= message;
      after_q   <= after;
      state_q   <= SAY;
    end
  endtask

  always @(posedge clk_i) begin
    core_rst_o <= 1'b0;

    case (state_q)
      SAY: if (say_ready_i) state_q <= after_q;

      FORGET: begin
        core_rst_o <= 1'b1;
        rows_q     <= 4'd0;
        state_q    <= NEW_LINE;
      end

      NEW_LINE: begin
        patience_q    <= PATIENCE_CYCLES[WAIT_WIDTH:0];
        warned_q      <= 1'b0;
        says_cycles_o <= 1'b0;
        say(!in_grid ? PROMPT : rows_q == ALL_ROWS ? GRID_PROMPT : ROW_PROMPT, LISTEN);
      end

      LISTEN:
      if (finished_i) begin
        if (cancelled_i) say(CANCELLED, FORGET);
        else if (lost_i) say(LOST, FORGET);
        else if (too_long_i) say(TOO_LONG, FORGET);
        else if (stray_i) say(STRAY, FORGET);
        else if (empty_i && rows_q == ALL_ROWS) state_q <= SEARCH;
        else if (empty_i && in_grid) say(WRONG_ROWS, FORGET);
        else if (count_i == 9'd0) state_q <= NEW_LINE;
        else if (count_i == 9'd9 && rows_q >= ALL_ROWS) begin
          rows_q  <= TOO_MANY_ROWS;
          state_q <= NEW_LINE;
        end else if (count_i == 9'd9) begin
          rows_q  <= rows_q + 4'd1;
          after_q <= NEW_LINE;
          state_q <= LOAD;
        end else if (count_i == 9'd81 && in_grid) begin
          // Refuse the rows, and look at this line again without them.
          core_rst_o <= 1'b1;
          rows_q     <= 4'd0;
          say(WRONG_ROWS, LISTEN);
        end else if (count_i == 9'd81) begin
          after_q <= SEARCH;
          state_q <= LOAD;
        end else say(WRONG_CELLS, FORGET);
      end

      LOAD: if (cells_sent_i) state_q <= after_q;

      // A queued cancel stops only a long search. It may be meant for a later line, and quick
      // puzzles ahead of it should still be answered.
      SEARCH: begin
        says_cycles_o <= 1'b1;
        if (!search_is_long) patience_q <= patience_q - 1'b1;

        if (solution_valid_i) state_q <= SEND;
        else if (result_valid_i && result_status_i == STATUS_UNSOLVABLE) say(NO_SOLUTION, FORGET);
        else if (result_valid_i) say(result_status_i == STATUS_UNIQUE ? UNIQUE : MULTIPLE, FORGET);
        else if (search_is_long && cancelling_i) say(STOPPED, FORGET);
        else if (search_is_long && !warned_q) begin
          warned_q <= 1'b1;
          say(SEARCHING, SEARCH);
        end
      end

      // SEND. The search for a second solution comes after it.
      default: if (solution_sent_i) say(END_OF_SOLUTION, SEARCH);
    endcase

    if (rst_i) begin
      core_rst_o    <= 1'b1;
      says_cycles_o <= 1'b0;
      say(GREETING, FORGET);
    end
  end

  assign new_line_o  = state_q == NEW_LINE;
  assign listening_o = state_q == LISTEN;
  assign loading_o   = state_q == LOAD;
  assign sending_o   = state_q == SEND;
  assign say_valid_o = state_q == SAY;

endmodule

`default_nettype wire
