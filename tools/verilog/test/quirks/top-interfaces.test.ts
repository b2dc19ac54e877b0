import { expect, test } from 'vitest';
import { read } from './support.js';

const link = `package sizes; localparam ROWS = 2; endpackage
  interface link; logic d; modport sink(input d); endinterface\n`;

test("an array's size may come from a parameter, a package or a macro", async () => {
  const verilog = `${link}\`define LAST 1
    module top import sizes::*; #(parameter N = 1) (link.sink a[ROWS][N >> 1], link.sink b[\`LAST:sizes::ROWS]);
    endmodule`;
  const { module } = await read({ 'top.sv': verilog }, { parameters: { N: 4 } });
  const names = ['a[0][0]', 'a[0][1]', 'a[1][0]', 'a[1][1]', 'b[1]', 'b[2]'];
  expect(Object.keys(module.ports)).toEqual(names.map((name) => `${name}.d`));
});

test('a message does not show the wrapper', async () => {
  const verilog = `${link}module top(link.sink a); $error("in %m"); endmodule`;
  await expect(read({ 'top.sv': verilog })).rejects.toMatchObject({ reason: 'in top' });
});

test('a port of any interface is refused', async () => {
  await expect(read({ 'top.sv': 'module top(interface any); endmodule' })).rejects.toThrow(
    'a generic interface as a port of the top module (any)',
  );
});
