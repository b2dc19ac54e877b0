// SPDX-License-Identifier: MIT
//
// Chooses the parallel core's next guess: every box makes a bid, and the best one wins.

`default_nettype none

module gw_sudoku_guess (
    input  wire [728:0] candidates_i,
    input  wire [ 80:0] naked_i,       // the cells with only one
    output wire         is_pair_o,     // the cell has only two candidates
    output wire [  8:0] box_o,         // one-hot
    output wire [  8:0] cell_o,        // one-hot, within the box
    output wire [  8:0] digit_o        // one-hot
);

  wire [ 53:0] bids;
  wire [161:0] offers;  // {cell, digits} of each box
  wire [ 80:0] holds;
  wire [  8:0] has_pair;
  wire [  8:0] digits;

  genvar box;
  generate
    for (box = 0; box < 9; box = box + 1) begin : g_box
      gw_sudoku_bid u_bid (
          .candidates_i(candidates_i[81*box+:81]),
          .naked_i     (naked_i[9*box+:9]),
          .bid_o       (bids[6*box+:6]),
          .cell_o      (offers[18*box+9+:9]),
          .digits_o    (offers[18*box+:9])
      );

      assign has_pair[box] = &bids[6*box+4+:2];
      assign box_o[box]    = &holds[9*box+:9];
    end
  endgenerate

  gw_sudoku_contest u_contest (
      .bids_i (bids),
      .holds_o(holds)
  );

  gw_sudoku_select #(
      .WIDTH(18)
  ) u_offer (
      .choice_i(box_o),
      .words_i (offers),
      .word_o  ({cell_o, digits})
  );

  gw_sudoku_first u_digit (
      .bits_i (digits),
      .first_o(digit_o)
  );

  assign is_pair_o = |has_pair;

endmodule

`default_nettype wire
