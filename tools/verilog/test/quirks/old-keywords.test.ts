import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

const old =
  'module old(output [3:0] do,); wire [3:0] bit = 5, logic = bit + 1; assign do = logic; endmodule';

test("a .v file may use SystemVerilog's keywords as names, beside one that uses them as keywords", async () => {
  const top = 'module top(output logic [3:0] y); old u (y); endmodule';
  expect(await outputsOf({ 'old.v': old, 'top.v': top })).toEqual({ y: 6 });
});

test('a .sv file may not', async () => {
  await expect(read({ 'top.sv': old.replace('old', 'top') })).rejects.toThrow(
    'top.sv:1: syntax error',
  );
});

test.each([
  ['Verilog-2005', 'wire bit = 1;'],
  ['SystemVerilog', 'logic w; always_comb w = 1;'],
])("an error in %s is the author's, and not that of the other dialect", async (_, line) => {
  const verilog = `module top(output y);\n${line}\nassign y = missing;\nendmodule`;
  await expect(read(verilog)).rejects.toMatchObject({
    problems: [{ message: '"missing" is not declared', location: { line: 3 } }],
  });
});
