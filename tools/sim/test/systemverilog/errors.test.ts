import { expect, test } from 'vitest';
import { startTop } from './support.js';

async function messageFor(verilog, options) {
  const error = await startTop(verilog, options).catch((thrown) => thrown);
  return error.message.replaceAll(/^\S*\//gm, '');
}

test('one run shows each error with its text and a caret, in includes and macros too', async () => {
  const verilog = [
    '`define DRIVE(value) assign y = value;',
    'module top(input a, output y, z);',
    '\t`include "part.svh"',
    '\t`DRIVE(a & second)',
    '\tassign /* é */ z = third;',
    'endmodule',
  ].join('\r\n');
  const message = await messageFor(verilog, { files: { 'part.svh': '\nwire w = first;\n' } });
  const shown = (place, name, text) =>
    `${place}: "${name}" is not declared\n    ${text}\n    ${' '.repeat(text.indexOf(name))}^`;
  expect(message).toContain(shown('part.svh:2', 'first', 'wire w = first;'));
  expect(message).toContain(shown('top.sv:4', 'second', '`DRIVE(a & second)'));
  expect(message).toContain(shown('top.sv:5', 'third', 'assign /* é */ z = third;'));
});

test('a top module whose parameter has no value says so', async () => {
  const verilog = 'module top #(parameter int N) (output [7:0] y); assign y = N; endmodule';
  expect(await messageFor(verilog)).toContain('it has a parameter with no value');
  await (await startTop(verilog, { parameters: { N: 7 } })).expect({ y: 7 });
});

const chain = (length) => `module top(input [15:0] a, output logic [15:0] y);
  always_comb ${Array.from({ length }, (_, at) => `if (a == ${at}) y = ${at + 1}; else`).join('\n')} y = 0;
endmodule`;

test('code may be nested 1,000 deep, and far past that the limit is named', async () => {
  const dut = await startTop(chain(1000));
  dut.set({ a: 999 });
  await dut.expect({ y: 1000 });
  expect(await messageFor(chain(40_000))).toContain('may be 1,000 deep');
});
