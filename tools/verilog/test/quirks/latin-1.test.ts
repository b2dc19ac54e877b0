import { expect, test } from 'vitest';
import { outputsOf } from './support.js';

const latin1 = (text) => Buffer.from(text, 'latin1');

test('a byte above 127 swallows neither the end of a comment nor that of a string', async () => {
  const files = {
    'top.v': latin1(`module top(output [15:0] text, output [7:0] included); // caf\xE9
      assign text = "a\xE9"; /* \xFC*/
      \`include "more.vh"
    endmodule`),
    'more.vh': latin1('// \xF1\nassign included = "\xE4";\n'),
  };
  expect(await outputsOf(files)).toEqual({ text: 0x61e9, included: 0xe4 });
});

test('UTF-8 keeps its bytes', async () => {
  const verilog = '\uFEFFmodule top(output [15:0] y); assign y = "é"; endmodule';
  expect(await outputsOf(verilog)).toEqual({ y: 0xc3a9 });
});
