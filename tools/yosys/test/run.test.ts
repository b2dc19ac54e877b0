import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveDesign } from '@gatewright/block';
import { scratchFolder } from '@gatewright/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNetlist, runYosys, yosysVersion } from '../src/index.js';

function jobFor(verilog, options = {}) {
  const folder = scratchFolder({ 'a; b.v': verilog });
  const design = resolveDesign({ sources: [join(folder, 'a; b.v')], top: 'top', ...options });
  return {
    design,
    dialect: 'systemverilog',
    purpose: 'synthesis',
    commands: ['proc', 'write_json'],
  };
}

test('the version is the one that is installed', () => {
  const { dependencies } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)));
  expect(dependencies['@yowasp/yosys']).toBe(yosysVersion);
});

test('any integer or string reaches a parameter unchanged', async () => {
  const verilog = 'module top #(parameter P = 0) (output [255:0] y); assign y = P; endmodule';
  const values = fc.oneof(
    fc.bigInt(-(2n ** 200n), 2n ** 200n),
    fc.integer(),
    fc.string({ unit: fc.constantFrom(...'"\\`$%;\n é#/*a'), minLength: 1 }),
  );
  for (const P of fc.sample(values, { seed: 1, numRuns: 25 })) {
    const { stdout } = await runYosys(jobFor(verilog, { parameters: { P } }));
    const actual = BigInt(`0b${readNetlist(stdout, 'top').ports.y.bits.toReversed().join('')}`);
    const expected =
      typeof P === 'string' ? BigInt(`0x${Buffer.from(P).toString('hex')}`) : BigInt(P);
    expect(actual).toBe(BigInt.asUintN(256, expected));
  }
});

test.each([
  [{ top: 'top; shell ls' }, 'is not a Verilog identifier'],
  [{ parameters: { 'P(1)) x(); //': 1 } }, 'is not a Verilog identifier'],
  [{ defines: { D: '1\nmodule extra; endmodule' } }, 'must be a single line'],
])('text stays text: %o', async (options, message) => {
  await expect(async () => runYosys(jobFor('module top; endmodule', options))).rejects.toThrow(
    message,
  );
});

test('a run can be aborted, and the next one works', async () => {
  const endless =
    'module top(output reg y); integer i; initial for (i = 0; i >= 0; i = i + 1) y = i[0]; endmodule';
  await expect(runYosys({ ...jobFor(endless), signal: AbortSignal.timeout(300) })).rejects.toThrow(
    'aborted',
  );
  const { stdout } = await runYosys(jobFor('module top(output y); assign y = 1; endmodule'));
  expect(readNetlist(stdout, 'top').ports.y.bits).toEqual(['1']);
});
