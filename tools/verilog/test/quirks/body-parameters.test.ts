import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

const leaf = (name) => `module ${name} #(
    parameter W = 8, // caf\xE9
    parameter [7:0] A = 8'h10, B = {4'd0, 4'd2}
  ) (output [W-1:0] y);
    parameter SUM = A + B;
    localparam FIXED = 1;
    assign y = SUM + FIXED;
  endmodule\n`;

test('an instance or a defparam sets a parameter of the body', async () => {
  const top = `module top(output [7:0] named, plain, ordered, defined);
    one #(.SUM(40)) a (named);
    one b (plain);
    one #(8, 3, 4) c (ordered);
    two d (defined);
    defparam d.SUM = 6;
  endmodule`;
  const text = Buffer.from(leaf('one') + leaf('two') + top, 'latin1');
  expect(await outputsOf(text)).toEqual({ named: 41, plain: 19, ordered: 8, defined: 7 });
});

test('the options set one of the top module, but no localparam', async () => {
  expect(await outputsOf(leaf('top'), { parameters: { SUM: 20, W: 4 } })).toEqual({ y: 5 });
  await expect(read(leaf('top'), { parameters: { FIXED: 2 } })).rejects.toThrow(
    'has no parameter "FIXED"',
  );
});

test('an instance sets no localparam, and later lines keep their numbers', async () => {
  const top = 'module top(output [7:0] y); one #(.SUM(1), .FIXED(2)) u (y); endmodule';
  await expect(read(leaf('one') + top)).rejects.toThrow(
    "top.v:9: can't assign a value to a localparam",
  );
});
