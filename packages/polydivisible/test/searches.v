// SPDX-License-Identifier: MIT
//
// One search for each base up to LAST_BASE, so that they share a build. Only the chosen one runs.

`default_nettype none

module searches #(
    parameter integer PRUNED = 1,
    parameter integer LAST_BASE = 16
) (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire [ 4:0] base_i,
    output wire        valid_o,
    input  wire        ready_i,
    output wire [59:0] digits_o,
    output wire        done_o
);

  wire [LAST_BASE:0] valid, done;
  wire [59:0] digits[2:LAST_BASE];

  genvar base;
  generate
    for (base = 2; base <= LAST_BASE; base = base + 1) begin : g_base
      wire [4*(base-1)-1:0] found;
      wire clk = clk_i && base_i == base;

      if (PRUNED) begin : g_pruned
        gw_polydivisible_pruned #(
            .BASE(base)
        ) u_search (
            .clk_i   (clk),
            .rst_i   (rst_i),
            .valid_o (valid[base]),
            .ready_i (ready_i),
            .digits_o(found),
            .done_o  (done[base])
        );
      end else begin : g_exhaustive
        gw_polydivisible_exhaustive #(
            .BASE(base)
        ) u_search (
            .clk_i   (clk),
            .rst_i   (rst_i),
            .valid_o (valid[base]),
            .ready_i (ready_i),
            .digits_o(found),
            .done_o  (done[base])
        );
      end
      assign digits[base] = found;
    end
  endgenerate

  assign {valid_o, done_o, digits_o} = {valid[base_i], done[base_i], digits[base_i]};

endmodule

`default_nettype wire
