import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkedDesign, declaredModules, outermostModules, readNetlist } from '../src/index.js';

const fileWith = (verilog) => join(scratchFolder({ 'a; b.v': verilog }), 'a; b.v');

async function read(verilog, options) {
  return readNetlist(
    checkedDesign({ sources: [fileWith(verilog)], top: 'top', ...options }),
    'synthesis',
  );
}

test('any integer or string reaches a parameter unchanged', async () => {
  const verilog = 'module top #(parameter P = 0) (output [255:0] y); assign y = P; endmodule';
  const values = fc.oneof(
    fc.bigInt(-(2n ** 200n), 2n ** 200n),
    fc.integer(),
    fc.string({ unit: fc.constantFrom(...'"\'\\`$%;\n é#/*a'), minLength: 1 }),
  );
  for (const P of [
    ...fc.sample(values, { seed: 1, numRuns: 25 }),
    'a // b',
    '/* a */ #',
    '$HOME',
  ]) {
    const { module } = await read(verilog, { parameters: { P } });
    const actual = BigInt(`0b${module.ports.y.bits.toReversed().join('')}`);
    const expected =
      typeof P === 'string' ? BigInt(`0x${Buffer.from(P).toString('hex')}`) : BigInt(P);
    expect(actual, String(P)).toBe(BigInt.asUintN(256, expected));
  }
});

test.each([
  [{ top: 'top; shell ls' }, 'is not a Verilog identifier'],
  [{ parameters: { 'P(1)) x(); //': 1 } }, 'is not a Verilog identifier'],
  [{ defines: { D: '1\nmodule extra; endmodule' } }, 'must be a single line'],
])('text stays text: %o', async (options, message) => {
  await expect(read('module top; endmodule', options)).rejects.toThrow(message);
});

test('module names are found in code only', () => {
  const file = fileWith(`/* module a */ module
    b; initial $display("module c \\" module x"); e u (); endmodule : b // module d
    module automatic e(); wire \\module f; endmodule`);
  expect(declaredModules(file)).toEqual(['b', 'e']);
  expect(outermostModules([file])).toEqual(['b']);
});

test('two packages that define one module are both named', () => {
  const block = (name, dependencies = {}) => ({
    name,
    version: '1.0.0',
    dependencies,
    gatewright: { top: 'top', sources: ['a.v'] },
  });
  const folder = scratchFolder({
    'package.json': block('top', { a: '*' }),
    'a.v': 'module top; endmodule',
    'node_modules/a/package.json': block('a'),
    'node_modules/a/a.v': 'module top; endmodule',
  });
  expect(() => checkedDesign({ block: folder })).toThrow(
    /define module top:\n {2}top@1.0.0 > a@1.0.0\n {2}top@1.0.0$/,
  );
});
