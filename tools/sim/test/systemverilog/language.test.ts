import { expect, test } from 'vitest';
import { startTop } from './support.js';

test('packages, enums, structures, unions, patterns and casts', async () => {
  const dut = await startTop(`
    package base;
      typedef enum logic [2:0] {RED = 1, GREEN = 4, BLUE} colour_e;
      localparam int BIAS = -3;
    endpackage
    package shapes;
      import base::colour_e;
      typedef struct packed {colour_e colour; logic signed [4:0] size;} shape_t;
      typedef union packed {shape_t shape; logic [1:0][3:0] nibbles;} view_t;
      typedef struct {int total; logic [3:0] parts[3];} record_t;
      localparam shape_t TABLE[2] = '{'{base::RED, -5'sd2}, '{size: 7, colour: base::BLUE}};
    endpackage
    module top import shapes::*; (
      input logic [7:0] a,
      output logic signed [15:0] size, biased, total,
      output logic [7:0] high, following, looked_up, filled, narrowed, widened,
      output logic [11:0] parts
    );
      import base::*;
      view_t view;
      record_t record;
      colour_e colour;
      assign view = a;
      assign colour = view.shape.colour;
      assign size = 16'(view.shape.size), high = 8'(view.nibbles[1]);
      assign biased = 16'(int'(a[3:0]) + BIAS);
      assign following = 8'(colour.next()), looked_up = TABLE[a[0]];
      assign filled = shape_t'{colour: GREEN, default: '1};
      assign narrowed = {5'd0, 3'(a)}, widened = 8'(signed'(a[3:0]));
      always_comb begin
        record = '{total: 100, parts: '{1: a[7:4], default: 4'h3}};
        foreach (record.parts[i]) record.total -= int'(record.parts[i]);
      end
      assign total = 16'(record.total), parts = {record.parts[0], record.parts[1], record.parts[2]};
    endmodule`);
  dut.set({ a: 0b100_11010 });
  await dut.expect({ size: -6, high: 9, biased: 7, following: 5, looked_up: 0b001_11110 });
  await dut.expect({ filled: 0b100_11111, narrowed: 2, widened: 0xfa, total: 85, parts: 0x393 });
  dut.set({ a: 0b101_00001 });
  await dut.expect({ size: 1, biased: -2, following: 1, looked_up: 0b101_00111, widened: 1 });
});

test('inside, streaming, return, break and continue', async () => {
  const dut = await startTop(`
    module top(
      input logic [15:0] a,
      output logic member, wild,
      output logic [3:0] kind, lowest, leading, odd_ones,
      output logic [15:0] reversed, swapped, unpacked_again,
      output logic [3:0] head,
      output logic [11:0] tail
    );
      function automatic logic [3:0] first_one(logic [15:0] v);
        for (int i = 0; i < 16; i++) if (v[i]) return 4'(i);
        return '1;
      endfunction
      logic [7:0] bytes[2];
      assign member = a[7:0] inside {8'd1, [8'd20:8'd30]}, wild = a[3:0] inside {4'b1?0?};
      assign reversed = {<<{a}}, swapped = {<<8{a}}, lowest = first_one(a);
      always_comb begin
        {>>{head, tail}} = a;
        bytes = {>>{a}};
        unpacked_again = {bytes[1], bytes[0]};
        case (a[7:0]) inside
          [0:9]: kind = 1;
          8'b0001_1???: kind = 2;
          default: kind = 3;
        endcase
        {leading, odd_ones} = 0;
        for (int i = 15; i > 0; i--) begin
          if (a[i]) break;
          leading++;
        end
        foreach (a[i]) begin
          if (i % 2 == 0) continue;
          odd_ones += 4'(a[i]);
        end
      end
    endmodule`);
  dut.set({ a: 0x121c });
  await dut.expect({ member: 1, wild: 1, kind: 2, lowest: 2, leading: 3, odd_ones: 2 });
  await dut.expect({
    reversed: 0x3848,
    swapped: 0x1c12,
    unpacked_again: 0x1c12,
    head: 1,
    tail: 0x21c,
  });
  dut.set({ a: 0 });
  await dut.expect({ member: 0, wild: 0, kind: 1, lowest: 15, leading: 15, odd_ones: 0 });
});

test('interfaces, type parameters, array ports, two-state types and hierarchical names', async () => {
  const dut = await startTop(`
    interface lane #(parameter type T = logic) (input logic clk);
      T data;
      function automatic T doubled(); return data << 1; endfunction
      modport source(input clk, output data);
      modport sink(input data, import doubled);
    endinterface
    module feed #(parameter type T = logic, parameter T STEP = '1) (lane.source out, input T value);
      always_ff @(posedge out.clk) out.data <= value + STEP;
    endmodule
    module gather(lane.sink in[2], output logic [7:0] values[1:0]);
      assign values[1] = in[0].data, values[0] = in[1].doubled();
    endmodule
    module top(input logic clk, input logic [7:0] a, output logic [7:0] first, second, peeked,
               output int edges, output shortint down);
      lane #(byte unsigned) lanes[2] (clk);
      logic [7:0] values[2];
      for (genvar i = 0; i < 2; i++) begin : g
        bit [7:0] count;
        always_ff @(posedge clk) count <= count + 8'(i + 1);
      end
      feed #(.T(logic [7:0])) less (lanes[0], a);
      feed #(.T(logic [7:0]), .STEP(2)) more (lanes[1], a);
      gather u (lanes, values);
      assign first = values[0], second = values[1], peeked = g[1].count + top.more.value;
      always_ff @(posedge clk) begin edges++; down <= down - 1; end
    endmodule`);
  dut.set({ a: 10 });
  await dut.step(3);
  await dut.expect({ first: 9, second: 24, peeked: 16, edges: 3, down: -3 });
});

test('a unique or priority choice that is violated keeps the value of the language', async () => {
  const dut = await startTop(`
    module top(input logic clk, input logic [1:0] a, output logic [3:0] u, p, i, held = 6);
      always_comb begin
        {u, p, i} = 12'hfed;
        unique casez (a) 2'b1?: u = 1; 2'b?1: u = 2; endcase
        priority case (1'b1) a[0]: p = 3; a[1]: p = 4; endcase
        unique if (a[1]) i = 5; else if (a[0]) i = 6;
      end
      always_ff @(posedge clk) unique case (a) 1: held <= 1; 2: held <= 2; endcase
    endmodule`);
  expect(await dut.apply([{ a: 0 }, { a: 1 }, { a: 3 }])).toEqual([
    { u: 15n, p: 14n, i: 13n, held: 6n },
    { u: 2n, p: 3n, i: 6n, held: 1n },
    { u: 1n, p: 3n, i: 5n, held: 1n },
  ]);
});
