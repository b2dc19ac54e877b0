import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import { expect, test } from 'vitest';
import { gatewright } from './gatewright.js';

function lut(formula, ...more) {
  const out = scratchFolder();
  const flags = '--from -2 --to 2 --in-frac 8 --out-frac 10 --name curve --out'.split(' ');
  return { out, done: gatewright(['lut', formula, ...flags, out, ...more]) };
}

test('a formula and a range may start with a minus, and a ROM is built from block RAM', async () => {
  const { out, done } = lut('-x^2', '--method', 'rom', '--json');
  expect(JSON.parse((await done).stdout)).toMatchObject({
    method: 'rom',
    inputBits: 10,
    inputSigned: true,
    outputBits: 13,
    outputSigned: true,
    latency: 1,
    tableBits: 1024 * 13,
    files: expect.arrayContaining([join(out, 'rtl/curve.v')]),
  });
  const { stdout } = await gatewright(['build', out, '--device', 'hx8k', '--synth-only', '--json']);
  expect(JSON.parse(stdout).blockRams).toBe(4);
});

test('it shows how the methods compared', async () => {
  expect((await lut('tanh(x)').done).stdout).toMatch(
    /\| rom +\| +11,264 [^]*\(chosen\)[^]*Greatest error {2}0\.\d+ ulp/,
  );
});

test('--sample simulates the block at inputs spread over its range', async () => {
  const { samples } = JSON.parse((await lut('x^3', '--sample', '4', '--json').done).stdout);
  expect(samples).toEqual([-2, -1, 0, 1].map((x) => ({ x_i: x * 256, y_o: x ** 3 * 1024 })));
});

test.each([
  [['1/x'], 1, 'at x = 0,'],
  [['x +'], 1, 'at character 4'],
  [['x', '--roundng', 'faithful'], 2, 'too many arguments'],
])('%j is refused', async (args, exitCode, message) => {
  expect(await lut(...args).done).toMatchObject({
    exitCode,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
