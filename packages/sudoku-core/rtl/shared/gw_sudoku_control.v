// SPDX-License-Identifier: MIT
//
// What both Sudoku cores do around their search: the three streams, the verdict and the count.
//
// A board is dead when no solution can follow from it.
//
// The first solution is sent before the search for a second goes on, so it needs no copy. That is
// why the verdict has a stream of its own.

`default_nettype none

module gw_sudoku_control #(
    parameter CYCLES_WIDTH = 32  // bits in cycles_o
) (
    input wire clk_i,
    input wire rst_i,

    // Transfers on the core's streams
    input wire load_i,          // a cell of the puzzle
    input wire bad_clue_i,      // with load_i: its value is above 9
    input wire check_unique_i,  // with the last load_i
    input wire send_i,          // a cell of the solution
    input wire report_i,        // the verdict

    // The search, which may end only while searching_o
    input  wire found_i,      // the board is a solution
    input  wire exhausted_i,  // the board is dead, and there is no guess to take back
    output wire reject_o,     // treat the board as dead: a bad clue, or a solution just sent

    // Exactly one of these is high.
    output wire loading_o,
    output wire searching_o,
    output wire sending_o,
    output wire reporting_o,

    // The cell to load or send next
    output wire [8:0] box_o,   // one-hot
    output wire [8:0] cell_o,  // one-hot, within the box
    output wire       last_o,  // it is the 81st

    output wire [             1:0] status_o,
    output wire [CYCLES_WIDTH-1:0] cycles_o
);

  generate
    if (CYCLES_WIDTH < 1) begin : g_bad_width
      ERROR_CYCLES_WIDTH_must_be_positive u_error ();
    end
  endgenerate

  // ---- The walk over the cells, row by row: four one-hot counters, the fastest first

  reg [2:0] column_q;  // within the box
  reg [2:0] box_column_q;
  reg [2:0] row_q;  // within the box
  reg [2:0] box_row_q;

  wire step = load_i || send_i;
  wire row_ends = column_q[2] && box_column_q[2];

  always @(posedge clk_i) begin
    if (step) column_q <= {column_q[1:0], column_q[2]};
    if (step && column_q[2]) box_column_q <= {box_column_q[1:0], box_column_q[2]};
    if (step && row_ends) row_q <= {row_q[1:0], row_q[2]};
    if (step && row_ends && row_q[2]) box_row_q <= {box_row_q[1:0], box_row_q[2]};

    if (rst_i) {column_q, box_column_q, row_q, box_row_q} <= {4{3'b001}};
  end

  assign box_o  = {{3{box_row_q[2]}}, {3{box_row_q[1]}}, {3{box_row_q[0]}}} & {3{box_column_q}};
  assign cell_o = {{3{row_q[2]}}, {3{row_q[1]}}, {3{row_q[0]}}} & {3{column_q}};
  assign last_o = row_ends && row_q[2] && box_row_q[2];

  // ---- The phases

  // found_i and exhausted_i end long paths, so they go straight into flip-flops, and the phase
  // that they lead to is decoded from those.
  reg found_q;
  reg exhausted_q;

  reg loading_q;
  reg searching_q;
  reg sending_q;
  reg reporting_q;
  reg check_unique_q;
  reg reject_q;  // after a bad clue, it stays until the search begins
  reg one_found_q;
  reg two_found_q;

  wire loaded = load_i && last_o;
  wire sent = send_i && last_o;
  wire two_found = two_found_q || (found_q && one_found_q);

  assign loading_o   = loading_q;
  assign searching_o = searching_q && !found_q && !exhausted_q;
  assign sending_o   = sending_q || (found_q && !one_found_q);
  assign reporting_o = reporting_q || exhausted_q || (found_q && one_found_q);
  assign reject_o    = reject_q;

  always @(posedge clk_i) begin
    found_q     <= found_i;
    exhausted_q <= exhausted_i;

    loading_q   <= report_i || (loading_q && !loaded);
    searching_q <= loaded || (sent && check_unique_q) || searching_o;
    sending_q   <= sending_o && !sent;
    reporting_q <= (sent && !check_unique_q) || (reporting_o && !report_i);

    reject_q    <= (load_i && bad_clue_i) || (sent && check_unique_q) || (reject_q && loading_q);
    one_found_q <= !loading_q && (one_found_q || found_q);
    two_found_q <= !loading_q && two_found;
    if (loading_q) check_unique_q <= check_unique_i;

    if (rst_i) begin
      loading_q <= 1'b1;
      {found_q, exhausted_q, searching_q, sending_q, reporting_q} <= 5'd0;
      {reject_q, one_found_q, two_found_q} <= 3'd0;
    end
  end

  // ---- The verdict

  localparam [1:0] UNSOLVABLE = 2'd0;
  localparam [1:0] SOLVED = 2'd1;  // with no check for a second solution
  localparam [1:0] UNIQUE = 2'd2;
  localparam [1:0] MULTIPLE = 2'd3;

  localparam [CYCLES_WIDTH-1:0] TOP = -1;

  reg [CYCLES_WIDTH-1:0] cycles_q;
  reg                    at_top_q;  // saturated; registered, to shorten the enable's path

  always @(posedge clk_i) begin
    if (rst_i || loading_q) begin
      cycles_q <= {CYCLES_WIDTH{1'b0}};
      at_top_q <= 1'b0;
    end else if (searching_o && !one_found_q && !at_top_q) begin
      cycles_q <= cycles_q + 1'b1;
      at_top_q <= cycles_q == TOP - 1'b1;
    end
  end

  assign status_o = two_found ? MULTIPLE
                  : !one_found_q ? UNSOLVABLE : check_unique_q ? UNIQUE : SOLVED;
  assign cycles_o = cycles_q;

endmodule

`default_nettype wire
