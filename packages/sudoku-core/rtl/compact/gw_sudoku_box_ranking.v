// SPDX-License-Identifier: MIT
//
// Chooses the box of the compact core's next guess. It counts candidates while the nine planes
// pass, then scores the boxes as gw_sudoku_box_guess does. For a box's open (unsolved) cells it
// counts its unplaced digits, which are as many. A pair has two candidates, and a triple three.
//
// After the last plane, full_o and the rank of each box take one clock, and box_o two more.

`default_nettype none

module gw_sudoku_box_ranking (
    input wire clk_i,
    input wire clear_i,  // with count_i: start again
    input wire count_i,  // take in this plane

    input wire [80:0] plane_i,
    input wire [ 8:0] open_i,        // the boxes in which the plane has several places
    input wire [ 8:0] two_places_i,  // and exactly two
    input wire [ 8:0] conflicts_i,   // from gw_sudoku_last_conflict

    output reg         full_o,            // no box is open
    output wire [ 8:0] box_o,             // the best box, one-hot
    output wire [80:0] cells_o,           // the pairs, or if that box has none, the triples
    output reg         in_cell_o,         // that box has such cells
    output reg         has_two_places_o   // if not: it has a digit with two places
);

  // Each cell's candidates so far, counted one-hot. A cell with more than three is in none of these.
  reg [80:0] none_q;
  reg [80:0] single_q;
  reg [80:0] pair_q;
  reg [80:0] triple_q;

  wire [80:0] step = plane_i & {81{!clear_i}};
  wire [80:0] stay = ~plane_i & {81{!clear_i}};

  always @(posedge clk_i) begin
    if (count_i) begin
      none_q   <= (none_q & stay) | {81{clear_i}};
      single_q <= (single_q & stay) | (none_q & step);
      pair_q   <= (pair_q & stay) | (single_q & step);
      triple_q <= (triple_q & stay) | (pair_q & step);
    end
  end

  wire [53:0] scores;
  wire [35:0] later_wins;
  reg  [35:0] later_wins_q;
  wire [ 8:0] has_pair;
  wire [ 8:0] has_triple;  // or a pair
  wire [ 8:0] has_two_places;
  wire [ 8:0] is_open;
  reg  [ 8:0] eligible_q;  // the open boxes among conflicts_i, or if there are none, all open ones

  genvar box;
  generate
    for (box = 0; box < 9; box = box + 1) begin : g_box
      reg  [2:0] open_digits_q;  // the count minus 2, so that 2 to 9 fit in three bits
      reg        is_open_q;
      reg        two_places_q;
      reg  [1:0] rank_q;  // 3 for a pair, 2 for a triple, 1 for a digit with two places

      wire       pairs = |pair_q[9*box+:9];
      wire       triples = |triple_q[9*box+:9];

      always @(posedge clk_i) begin
        if (count_i) begin
          open_digits_q <= clear_i ? -3'd2 : open_digits_q + {2'd0, open_i[box]};
          is_open_q     <= !clear_i && (is_open_q || open_i[box]);
          two_places_q  <= !clear_i && (two_places_q || two_places_i[box]);
        end
        rank_q <= {pairs || triples, pairs || (!triples && two_places_q)};
      end

      assign scores[6*box+:6]    = {eligible_q[box], rank_q, open_digits_q};
      assign has_pair[box]       = &rank_q;
      assign has_triple[box]     = rank_q[1];
      assign has_two_places[box] = two_places_q;
      assign is_open[box]        = is_open_q;
    end
  endgenerate

  gw_sudoku_score_compare #(
      .WIDTH(6)
  ) u_compare (
      .scores_i    (scores),
      .later_wins_o(later_wins)
  );

  gw_sudoku_best_box u_best (
      .later_wins_i(later_wins_q),
      .box_o       (box_o)
  );

  wire [8:0] preferred = conflicts_i & is_open;
  reg        any_pair_q;

  // The winner has the highest rank of any eligible box, so these flags need not wait for box_o.
  always @(posedge clk_i) begin
    eligible_q       <= |preferred ? preferred : is_open;
    later_wins_q     <= later_wins;
    full_o           <= ~|is_open;
    any_pair_q       <= |(eligible_q & has_pair);
    in_cell_o        <= |(eligible_q & has_triple);
    has_two_places_o <= |(eligible_q & has_two_places);
  end

  assign cells_o = any_pair_q ? pair_q : triple_q;

endmodule

`default_nettype wire
