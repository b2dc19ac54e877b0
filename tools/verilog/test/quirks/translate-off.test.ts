import { expect, test } from 'vitest';
import { read } from './support.js';

const around = (code) => `module top(input clk, a);
  // synthesis translate_off
  ${code}
  // synthesis translate_on
  wire after;
endmodule`;

test('a checker runs, unless SYNTHESIS is defined', async () => {
  const verilog = around('always @(posedge clk) if (a) $error("a");');
  expect((await read(verilog)).effects).toMatchObject([{ kind: 'assertion' }]);
  expect((await read(verilog, { defines: { SYNTHESIS: true } })).effects).toEqual([]);
});

test.each(['integer f; initial f = $fopen("log");', 'this is no Verilog;'])(
  '%s is refused, with the way to leave it out',
  async (code) => {
    await expect(read(around(code))).rejects.toThrow(/top.v:3: .*translate_off.*define SYNTHESIS/);
    await expect(read(around(code), { purpose: 'synthesis' })).resolves.toBeDefined();
  },
);

test('the advice covers what such code includes or instantiates, and nothing else', async () => {
  const task = 'always @(posedge clk) $fclose(1);';
  const checks = `module checks(input clk); ${task} endmodule`;
  const messageFor = (files) => read(files).catch(({ message }) => message);
  const included = { 'top.v': around('`include "part.vh"'), 'part.vh': task };
  expect(await messageFor(included)).toContain('define SYNTHESIS');
  const instantiated = { 'top.v': around('checks u (clk);'), 'checks.v': checks };
  expect(await messageFor(instantiated)).toContain('define SYNTHESIS');
  const outside = await messageFor(around('wire w;').replace('wire after;', task));
  expect(outside).toContain('$fclose');
  expect(outside).not.toContain('SYNTHESIS');
});
