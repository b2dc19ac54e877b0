// SPDX-License-Identifier: MIT
//
// One round of deduction in one box: drop what locked candidates forbid, then settle every single.
//
// A box makes 18 demands: each cell needs a digit, and each digit needs a cell. A demand with one
// option left takes it, which settles the demand that crosses it there as well. Demands are
// numbered cells first.

`default_nettype none

module gw_sudoku_singles (
    input wire        enable_i,      // when low, singles are left as they are
    input wire [80:0] candidates_i,  // nine cells of nine digits
    input wire [26:0] rows_i,        // the digits that each row of the box may keep
    input wire [26:0] columns_i,     // and each column

    output wire [80:0] allowed_o,     // the candidates that rows_i and columns_i leave
    output wire [17:0] possible_o,    // the demands with an option among those
    output wire [17:0] ambiguous_o,   // the demands with two or more
    output wire [17:0] open_o,        // the demands that this round does not settle
    output wire [80:0] candidates_o   // the candidates after it
);

  assign allowed_o = candidates_i & {3{columns_i}}
                   & {{3{rows_i[26:18]}}, {3{rows_i[17:9]}}, {3{rows_i[8:0]}}};

  wire [8:0] cell_possible;
  wire [8:0] cell_ambiguous;
  wire [8:0] cell_open;
  wire [8:0] digit_possible;
  wire [8:0] digit_ambiguous;

  gw_sudoku_tally u_digits (
      .sets_i (allowed_o),
      .once_o (digit_possible),
      .twice_o(digit_ambiguous)
  );

  // The digit of each cell that has only one, and all of those together
  wire [8:0] naked[0:8];
  wire [8:0] placed = naked[0] | naked[1] | naked[2] | naked[3] | naked[4]
                    | naked[5] | naked[6] | naked[7] | naked[8];

  // What an ambiguous cell drops: the placed digits, or, if it has a hidden single, all others
  wire [8:0] taken = placed & {9{enable_i}};

  genvar n;
  generate
    for (n = 0; n < 9; n = n + 1) begin : g_cell
      wire [8:0] digits = allowed_o[9*n+:9];
      wire       has_hidden = |(digits & ~digit_ambiguous) && enable_i;

      gw_sudoku_tally #(
          .WIDTH(1)
      ) u_cell (
          .sets_i (digits),
          .once_o (cell_possible[n]),
          .twice_o(cell_ambiguous[n])
      );

      assign naked[n] = cell_ambiguous[n] ? 9'd0 : digits;
      assign cell_open[n] = cell_ambiguous[n] && !has_hidden;
      assign candidates_o[9*n+:9] = has_hidden ? digits & ~digit_ambiguous
                                  : cell_ambiguous[n] ? digits & ~taken : digits;
    end
  endgenerate

  assign possible_o  = {digit_possible, cell_possible};
  assign ambiguous_o = {digit_ambiguous, cell_ambiguous};
  assign open_o      = {digit_ambiguous & ~placed, cell_open};

endmodule

`default_nettype wire
