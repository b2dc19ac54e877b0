import { expect, test } from 'vitest';
import { startTop } from './support.js';

const delayed = (delay) => `module top(input clk, input [3:0] a, output reg [3:0] q);
  reg [3:0] first, second;
  always @(a) if (a[0]) first <= #${delay} a + 1; else first <= #${delay} a;
  always @(first) second <= #${delay} first * 2;
  always @(posedge clk) q <= #1 second;
endmodule`;

test('delays in combinational blocks are taken while together they are short', async () => {
  const dut = await startTop(delayed(2));
  expect(await dut.apply([{ a: 3 }, { a: 2 }])).toEqual([{ q: 8n }, { q: 4n }]);
  await expect(startTop(delayed(3))).rejects.toThrow('a delay of 6 ns');
});

test("a bit of a scalar, a fault simulator's directives and a leading underscore are taken", async () => {
  const dut = await startTop(`\`suppress_faults
    module top(input a, output [3:0] y); assign y = {3'b_101, a[0]}; endmodule`);
  expect(await dut.apply([{ a: 0 }, { a: 1 }])).toEqual([{ y: 10n }, { y: 11n }]);
});

test('a black box is refused, unless it holds a model', async () => {
  const design = (body) => `(* blackbox *) module box(input a, output y); ${body} endmodule
    module top(input a, output y); box u (a, y); endmodule`;
  await expect(startTop(design(''))).rejects.toThrow('cannot simulate the black box box');
  await (await startTop(design('assign y = !a;'))).expect({ y: 1 });
});
