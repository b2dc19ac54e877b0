import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

test("a port's second declaration need not repeat its range", async () => {
  const verilog = `module top(p, q, r, narrow, count);
    parameter W = 4;
    output [W-1:0] p, q;
    output [7:0] r;
    output [3:0] narrow;
    reg p, own, q;
    output [31:0] count;
    wire low = 1, r = {4'd12, 4'd8}, bit0 = 3;
    integer count = 70000;
    initial begin p = 9; q = 10; own = 3; end
    assign narrow = own + bit0 + low;
  endmodule`;
  expect(await outputsOf(verilog)).toEqual({ p: 9, q: 10, r: 200, narrow: 3, count: 70_000 });
});

test('two different ranges are an error', async () => {
  const verilog = 'module top(q); output [3:0] q; reg [7:0] q; endmodule';
  await expect(read(verilog)).rejects.toThrow("inconsistent dimensions declared for 'q'");
});
