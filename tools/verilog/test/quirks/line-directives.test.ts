import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

const generated = (value) => `\`line 40 "origin.scala" 0
  module leaf(output [3:0] y); assign y = ${value}; endmodule
  module top(output [3:0] y); leaf u (y); endmodule`;

test('a module after the directive is still synthesized', async () => {
  expect(await outputsOf(generated(5), { purpose: 'synthesis' })).toEqual({ y: 5 });
});

test('an error is placed in the file that was read', async () => {
  await expect(read(generated('missing'))).rejects.toThrow('top.v:2: "missing" is not declared');
});
