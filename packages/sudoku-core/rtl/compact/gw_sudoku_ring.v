// SPDX-License-Identifier: MIT
//
// The compact core's board: nine planes that go round a ring, one step a clock.
//
// A plane is the candidates of one digit, a bit for each cell: box by box, and row by row in a box.
// Its set bits are that digit's places. One set of pipelined logic does the deduction on each plane
// as it passes, and the board's own flip-flops are the pipeline registers. Planes affect each other
// only within a cell, which keeps the wires short.
//
// A stage may act on findings that are a few clocks old. That is safe because a board only ever
// loses candidates. Filling and restoring give some back, so settle_i is low around them.
//
//   Position  What happens to the plane there
//   0, 1      locked candidates are worked out, and applied
//   2         each box counts its places
//   3         a hidden single or a pick claims its cell
//   4         the claim clears that cell in the other planes; the plane may be saved or replaced
//   5, 6      naked singles are found
//   7, 8      a naked single clears the rest of its box

`default_nettype none

module gw_sudoku_ring (
    input wire clk_i,
    input wire lock_i,   // apply locked candidates
    input wire settle_i, // apply singles; must have been low for nine clocks when it rises

    input wire        fill_i,     // make the plane at position 4 all ones
    input wire        restore_i,  // or else replace it with plane_i
    input wire [80:0] plane_i,

    // A pick, which is a clue or a guess: give a cell the digit of the plane at position 3
    input wire [8:0] pick_box_i,  // one-hot, or zero for none
    input wire [8:0] pick_cell_i, // one-hot, within the box

    output wire [80:0] ahead_o,        // the plane at position 8
    output reg  [80:0] alternative_o,  // the plane at position 4, without the cell just picked
    output wire [ 8:0] open_o,         // the boxes in which that plane has several places
    output wire [ 8:0] two_places_o,   // and exactly two
    output reg         progress_o,     // a single has just been found
    output reg  [ 8:0] dead_boxes_o,   // the boxes that have just shown a contradiction
    output reg         dead_o          // any box has; it repeats every lap until a restore
);

  reg [80:0] plane0_q, plane1_q, plane2_q, plane3_q, plane4_q;
  reg [80:0] plane5_q, plane6_q, plane7_q, plane8_q;

  // ---- Locked candidates

  wire [26:0] rows;
  wire [26:0] columns;
  reg  [26:0] rows_q;
  reg  [26:0] columns_q;

  gw_sudoku_locked_candidates #(
      .WIDTH(1)
  ) u_locked (
      .enable_i    (lock_i),
      .candidates_i(plane0_q),
      .rows_o      (rows),
      .columns_o   (columns)
  );

  // ---- Naked singles

  // Whether a cell has a candidate in any plane but the one at position 6, in two halves
  reg [80:0] others_a_q;
  reg [80:0] others_b_q;
  reg [80:0] naked7_q;  // the cells that only the plane at position 7 has
  reg [80:0] naked8_q;

  wire [80:0] alone = ~others_a_q & ~others_b_q;
  wire [80:0] empty = alone & ~plane6_q;

  // ---- The boxes. Each box's flags are replicated to its nine cells, to serve as masks.

  wire [80:0] allowed;
  wire [80:0] hidden;
  wire [80:0] placed;
  wire [80:0] picked;
  wire [ 8:0] box_progress;
  wire [ 8:0] box_dead;

  genvar box;
  generate
    for (box = 0; box < 9; box = box + 1) begin : g_box
      wire [2:0] box_rows = rows_q[3*box+:3];
      wire       one_place;
      wire       two_places;
      wire [4:0] unused;

      gw_sudoku_count_ones u_places (
          .bits_i   (plane2_q[9*box+:9]),
          .count_o  (unused[3:0]),
          .exactly_o({unused[4], two_places, one_place})
      );

      reg       hidden_q;  // the plane at position 3 has one place here
      reg       missing_q;  // or none
      reg       two_places3_q;
      reg       two_places4_q;
      reg       placed_q;  // the plane at position 8 has a naked single here
      reg       has_empty_q;  // a cell has no candidate

      // Bit n: the digit of the plane at position n is already placed in this box. Bit 0 is loaded
      // from the test for naked singles, and bit 4 from that for hidden ones. A placed digit passes
      // both tests in every lap, so a single is progress only if its digit is not yet marked here.
      reg [8:0] settled_q;

      always @(posedge clk_i) begin
        hidden_q      <= settle_i && one_place;
        missing_q     <= ~|plane2_q[9*box+:9];
        two_places3_q <= two_places;
        two_places4_q <= two_places3_q;
        placed_q      <= settle_i && |naked7_q[9*box+:9];
        has_empty_q   <= |empty[9*box+:9];
        settled_q     <= {settled_q[7:4], hidden_q, settled_q[2:0], placed_q};
      end

      assign allowed[9*box+:9] = {3{columns_q[3*box+:3]}}
                               & {{3{box_rows[2]}}, {3{box_rows[1]}}, {3{box_rows[0]}}};
      assign hidden[9*box+:9]  = {9{hidden_q}};
      assign placed[9*box+:9]  = {9{placed_q}};
      assign picked[9*box+:9]  = {9{pick_box_i[box]}} & pick_cell_i;

      assign open_o[box]       = !settled_q[4];
      assign two_places_o[box] = two_places4_q;
      assign box_progress[box] = (hidden_q && !settled_q[3]) || (placed_q && !settled_q[8]);
      // The last term: a placed digit with several places left was placed twice in this box.
      assign box_dead[box]     = missing_q || has_empty_q || (settled_q[3] && !hidden_q);
    end
  endgenerate

  // ---- The ring

  reg [80:0] claimed_q;  // by the plane at position 4

  always @(posedge clk_i) begin
    rows_q        <= rows;
    columns_q     <= columns;
    claimed_q     <= (plane3_q & hidden) | picked;
    alternative_o <= plane3_q & ~picked;
    others_a_q    <= plane1_q | plane2_q | plane3_q | plane4_q;
    others_b_q    <= plane6_q | plane7_q | plane8_q | plane0_q;
    naked7_q      <= plane6_q & alone;
    naked8_q      <= naked7_q;

    plane1_q      <= plane0_q & ~claimed_q;
    plane2_q      <= plane1_q & ~claimed_q & allowed;
    plane3_q      <= plane2_q & ~claimed_q;
    plane4_q      <= plane3_q & ~claimed_q;
    plane5_q      <= (restore_i ? plane_i : plane4_q) | {81{fill_i}};
    plane6_q      <= plane5_q & ~claimed_q;
    plane7_q      <= plane6_q & ~claimed_q;
    plane8_q      <= plane7_q & ~claimed_q;
    plane0_q      <= plane8_q & ~claimed_q & (naked8_q | ~placed);

    progress_o    <= |box_progress;
    dead_boxes_o  <= box_dead;
    dead_o        <= |box_dead;
  end

  assign ahead_o = plane8_q;

endmodule

`default_nettype wire
