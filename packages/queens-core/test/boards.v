// SPDX-License-Identifier: MIT
//
// A core for each N up to LAST_N, so that they share a build. Only the chosen one runs.

`default_nettype none

module boards #(
    parameter integer LAST_N = 8,
    parameter integer LANES  = 1,
    parameter integer STREAM = 0
) (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire [ 3:0] n_i,
    output wire        valid_o,
    input  wire        ready_i,
    output wire [47:0] board_o,
    output wire [23:0] count_o,
    output wire        done_o
);

  wire [LAST_N:0] valid, done;
  wire [47:0] boards[1:LAST_N];
  wire [23:0] counts[1:LAST_N];

  genvar n;
  generate
    for (n = 1; n <= LAST_N; n = n + 1) begin : g_n
      wire [n*(n > 1 ? $clog2(n) : 1)-1:0] board;
      wire [2*n-1:0] count;
      wire clk = clk_i && n_i == n;

      gw_queens_core #(
          .N     (n),
          .LANES (LANES),
          .STREAM(STREAM)
      ) u_core (
          .clk_i  (clk),
          .rst_i  (rst_i),
          .valid_o(valid[n]),
          .ready_i(ready_i),
          .board_o(board),
          .count_o(count),
          .done_o (done[n])
      );

      assign boards[n] = board;
      assign counts[n] = count;
    end
  endgenerate

  assign {valid_o, done_o, board_o, count_o} = {valid[n_i], done[n_i], boards[n_i], counts[n_i]};

endmodule

`default_nettype wire
