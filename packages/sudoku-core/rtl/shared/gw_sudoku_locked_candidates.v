// SPDX-License-Identifier: MIT
//
// Locked candidates: the part of the rules that reaches from one box to another.
//
// A triad is the three cells that a box shares with a row or a column. Across three boxes side
// by side, a digit takes one triad in each box and one in each row. So a triad can have it only if
// the other two boxes can still take one of the other two rows each: a function of four bits.
// That one test does the work of pointing and claiming, clears the row of a placed digit, and
// turns a row's hidden single into its box's. The same goes for columns.
//
// Cells go box by box, and row by row in a box. Digits do not interact, so any WIDTH works.

`default_nettype none

(* keep_hierarchy *)
module gw_sudoku_locked_candidates #(
    parameter WIDTH = 9  // digits in a cell
) (
    input  wire                enable_i,      // when low, every triad may keep every digit
    input  wire [81*WIDTH-1:0] candidates_i,
    output wire [27*WIDTH-1:0] rows_o,        // for each row of each box, the digits it may keep
    output wire [27*WIDTH-1:0] columns_o      // likewise for each column of each box
);

  // The digits in each triad, at 3 * box + line
  wire [WIDTH-1:0] in_row   [0:26];
  wire [WIDTH-1:0] in_column[0:26];

  genvar box, line;
  generate
    for (box = 0; box < 9; box = box + 1) begin : g_box
      // The other boxes in its rows, and in its columns
      localparam ROW_BOX_A = box / 3 * 3 + (box + 1) % 3;
      localparam ROW_BOX_B = box / 3 * 3 + (box + 2) % 3;
      localparam COLUMN_BOX_A = (box + 3) % 9;
      localparam COLUMN_BOX_B = (box + 6) % 9;

      wire [9*WIDTH-1:0] cells = candidates_i[9*WIDTH*box+:9*WIDTH];
      wire [3*WIDTH-1:0] rows;
      wire [3*WIDTH-1:0] columns;

      for (line = 0; line < 3; line = line + 1) begin : g_line
        // The other two lines
        localparam P = (line + 1) % 3;
        localparam Q = (line + 2) % 3;

        assign in_row[3*box+line] = {WIDTH{!enable_i}}
                                  | cells[WIDTH*(3*line)+:WIDTH]
                                  | cells[WIDTH*(3*line+1)+:WIDTH]
                                  | cells[WIDTH*(3*line+2)+:WIDTH];
        assign in_column[3*box+line] = {WIDTH{!enable_i}}
                                     | cells[WIDTH*line+:WIDTH]
                                     | cells[WIDTH*(line+3)+:WIDTH]
                                     | cells[WIDTH*(line+6)+:WIDTH];

        assign rows[WIDTH*line+:WIDTH] = (in_row[3*ROW_BOX_A+P] & in_row[3*ROW_BOX_B+Q])
                                       | (in_row[3*ROW_BOX_A+Q] & in_row[3*ROW_BOX_B+P]);
        assign columns[WIDTH*line+:WIDTH] =
            (in_column[3*COLUMN_BOX_A+P] & in_column[3*COLUMN_BOX_B+Q])
          | (in_column[3*COLUMN_BOX_A+Q] & in_column[3*COLUMN_BOX_B+P]);
      end

      assign rows_o[3*WIDTH*box+:3*WIDTH]    = rows;
      assign columns_o[3*WIDTH*box+:3*WIDTH] = columns;
    end
  endgenerate

endmodule

`default_nettype wire
