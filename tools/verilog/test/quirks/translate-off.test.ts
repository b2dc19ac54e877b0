import { expect, test } from 'vitest';
import { translateOffAdvice } from '../../src/quirks/translate-off.js';
import { designOf, read } from './support.js';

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

test('the advice covers what such code includes or instantiates, and nothing else', () => {
  const { sources } = designOf({
    'top.v': around('`include "part.v"\nchecks u (a);'),
    'part.v': 'wire included;',
    'checks.v': 'module checks(input a);\nendmodule\nmodule other;\nendmodule',
  });
  const [top, part, checks] = sources;
  const isAdvised = (file, line) => translateOffAdvice({ file, line }, sources) !== '';
  expect([isAdvised(part, 1), isAdvised(checks, 1)]).toEqual([true, true]);
  expect([isAdvised(top, 1), isAdvised(top, 6), isAdvised(checks, 3)]).toEqual([
    false,
    false,
    false,
  ]);
});
