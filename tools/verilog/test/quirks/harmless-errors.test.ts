import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

test('a directive in a module, a repeated label and a fault in an unused module are taken', async () => {
  const verilog = `module unused(output y); assign y = glbl.GSR | missing; endmodule
    module top(output [3:0] y);
      \`include "timescale.vh"
      if (0) begin : choice assign y = 1; end
      if (1) begin : choice assign y = 2; end
    endmodule`;
  const files = {
    'top.v': verilog,
    'timescale.vh': '`timescale 1ns/10ps\n`default_nettype wire\n',
  };
  expect(await outputsOf(files)).toEqual({ y: 2 });
});

test.each([
  ['module top; wire w = 0; wire w = 1; endmodule', "redefinition of 'w'"],
  [
    'module leaf(output y); assign y = no; endmodule module top; leaf u (); endmodule',
    '"no" is not declared',
  ],
  ['module top; endmodule bind top checks u (no); module checks(input a); endmodule', '"no"'],
  ['module unused; wire w endmodule module top; endmodule', "expected ';'"],
])('%s is still an error', async (verilog, message) => {
  await expect(read({ 'top.sv': `\`default_nettype none\n${verilog}` })).rejects.toThrow(message);
});
