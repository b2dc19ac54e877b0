import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

const design = (condition) => `module pad #(parameter N = 1) (output reg [7:0] y);
    always @* if (${condition}) y = {{8-N{1'b1}}, {N{1'b0}}}; else y = 3;
  endmodule
  module top(output [7:0] narrow, exact, wide);
    pad #(2) a (narrow);
    pad #(8) b (exact);
    pad #(9) c (wide);
  endmodule`;

test('a count may be negative where a parameter switches it off', async () => {
  expect(await outputsOf(design('N <= 8'))).toEqual({ narrow: 0xfc, exact: 0, wide: 3 });
});

test('but not where it is reached', async () => {
  await expect(read(design('N > 0'))).rejects.toThrow(
    'top.v:2: the count of a replication is negative',
  );
});
