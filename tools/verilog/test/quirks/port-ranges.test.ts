import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

test("a port's second declaration need not repeat its range", async () => {
  const verilog = `module top(p, q, r, narrow);
    parameter W = 4;
    output [W-1:0] p, q;
    output [7:0] r;
    output [3:0] narrow;
    reg p, own, q;
    wire r;
    initial begin p = 9; q = 10; own = 3; end
    assign r = 200, narrow = own;
  endmodule`;
  expect(await outputsOf(verilog)).toEqual({ p: 9, q: 10, r: 200, narrow: 1 });
});

test('two different ranges are an error', async () => {
  const verilog = 'module top(q); output [3:0] q; reg [7:0] q; endmodule';
  await expect(read(verilog)).rejects.toThrow("inconsistent dimensions declared for 'q'");
});
