import { describe, expect, test } from 'vitest';
import { designLut, methods } from '../src/index.js';
import { outputsOf, request } from './support.js';

const numbersOf = async (...args) => outputsOf(await designLut(request(...args))).map(Number);

test('the pulse x/3 * e^(1 - x/3) has its known values, with room for its peak', async () => {
  const design = await designLut(request('x/3*e^(1-x/3)', 0, 32, 0, 8));
  expect(outputsOf(design).slice(1, 30).join(' ')).toBe(
    '166 238 256 245 219 188 157 129 104 83 65 51 40 31 23 18 14 10 8 6 4 3 2 2 1 1 1 1 0',
  );
  expect(design.report).toMatchObject({
    method: 'case',
    inputBits: 5,
    outputBits: 9,
    outputSigned: false,
  });
});

describe.each([
  ['sqrt(x)', Math.sqrt, 0, 3],
  ['log2(x)', Math.log2, 0.25, 3.1],
  ['1/(1+x)', (x) => 1 / (1 + x), 0, 1],
  ['tanh(x)', Math.tanh, -4, 4],
  ['abs(x - 0.3) - sin(x)', (x) => Math.abs(x - 0.3) - Math.sin(x), -1, 1.5],
])('%s', (formula, reference, from, to) => {
  test.each(
    methods.flatMap((method) => [
      [method, 'nearest'],
      [method, 'faithful'],
    ]),
  )('by %s is %s, and reports the error that it has', async (method, rounding) => {
    const design = await designLut(request(formula, from, to, 9, 12, { method, rounding }));
    const errors = outputsOf(design).map((y, index) =>
      Math.abs(Number(y) - reference(from + index / 512) * 4096),
    );
    expect(errors).toHaveLength(Math.ceil((to - from) * 512));
    expect(Math.max(...errors)).toBeLessThan(rounding === 'nearest' ? 0.5 + 1e-9 : 1);
    expect(design.report.maxErrorUlp).toBeCloseTo(Math.max(...errors), 3);
  });
});

test('ties go away from zero, even where a double cannot see them', async () => {
  expect(await numbersOf('x/2', -3, 4, 0, 0)).toEqual([-2, -1, -1, 0, 1, 1, 2]);
  expect(await numbersOf('0.145 * 100 * x', -1, 2, 0, 0)).toEqual([-15, 0, 15]);
  expect(await numbersOf('sin(pi * x / 6)', -1, 2, 0, 0)).toEqual([-1, 0, 1]);
  expect(await numbersOf('0.5 + x * 1e-40', -1, 2, 0, 0)).toEqual([0, 1, 1]);
  expect(await numbersOf('floor(x / 49 * 49)', 1, 4, 0, 0)).toEqual([1, 2, 3]);
});

test.each([53, 100])('an output of %d fraction bits is correctly rounded', async (outFrac) => {
  // y is the nearest integer to the root of n if (2y - 1)^2 < 4n < (2y + 1)^2.
  for (const method of ['rom', 'compressed', 'multipartite', 'quadratic']) {
    const design = await designLut(request('-sqrt(x)', 1, 2, 6, outFrac, { method }));
    const wrong = outputsOf(design).filter((y, index) => {
      const fourN = BigInt(64 + index) << BigInt(2 * outFrac - 6 + 2);
      return y > 0n || (2n * y + 1n) ** 2n >= fourN || (2n * y - 1n) ** 2n <= fourN;
    });
    expect([wrong, design.report.outputBits]).toEqual([[], outFrac + 2]);
  }
});

test('a TypeScript function will do', async () => {
  expect(await numbersOf((x) => x * x, -1, 1, 1, 2)).toEqual([4, 1, 0, 1]);
});

test('outside the range is 0, or on request the nearest end', async () => {
  for (const [outside, expected] of [
    ['zero', [0n, 13n, 15n, 0n]],
    ['clamp', [13n, 13n, 15n, 15n]],
  ]) {
    const design = await designLut(request('x + 10', 3, 6, 0, 0, { outside }));
    expect([2, 3, 5, 7].map((input) => design.evaluate(input))).toEqual(expected);
  }
});

test('a 16-bit sine takes few table bits', async () => {
  const sine = async (more) => (await designLut(request('sin(pi*x/4)', 0, 1, 16, 16, more))).report;
  expect((await sine({ method: 'compressed' })).tableBits).toBeLessThanOrEqual(320_000);
  expect((await sine({})).tableBits).toBeLessThanOrEqual(80_000);
  const faithful = await sine({ rounding: 'faithful' });
  expect(faithful).toMatchObject({ method: 'multipartite', inputBits: 16, outputBits: 16 });
  expect(faithful.tableBits).toBeLessThanOrEqual(9000);
  expect(faithful.comparison.map(({ method }) => method)).toEqual(methods);
});

test('a function that is steep in one place still takes a small part of a plain table', async () => {
  const { report } = await designLut(request('sqrt(x)', 0, 1, 16, 16, { rounding: 'faithful' }));
  expect(report.tableBits).toBeLessThan(50_000);
});

test.each([
  [request('1/x', -1, 1, 4, 4), 'at x = 0,'],
  [request('sqrt(1 - x)', 0, 2, 2, 4), 'at x = 1.25,'],
  [request('tan(pi * x)', 0, 1, 4, 4), 'at x = 0.5,'],
  [request('tan(x)', 0, 2, 4, 4), 'at x = 1.57079632679,'],
  [request('1/(1-sin(x))', 0, 2, 4, 4), 'at x = 1.57079632679,'],
  [request('1/(3x - 1)^2', 0, 1, 4, 4), 'at x = 0.333333333333,'],
  [request('ln(abs(x - 0.1))', 0, 1, 4, 4), 'at x = 0.1,'],
  [request('sin(x)/x', -1, 1, 4, 4), 'at x = 0,'],
  [request((x) => 1 / (x - 2), 0, 4, 0, 4), 'at x = 2,'],
  [request('x', 0, 1, 25, 8), 'the limit is 2^24'],
  [request('x', 0, 1, 24, 60), 'the limit is 2^16 inputs'],
  [request('e^x', 0, 1000, 0, 0), 'over 128 bits'],
  [request('x', 0, 1, 17, 8, { method: 'case' }), 'over 2^16 entries'],
  [request('x', 1, 1, 4, 4), 'No input'],
  [request('x', 0, 'x', 4, 4), 'cannot depend on x'],
  [request('x', 0, 1, 1.5, 4), 'whole number'],
  [request('x', 0, 1, 4, 4, { name: 'table' }), 'is a keyword'],
  [request('x', 0, 1, 4, 4, { name: '../a; b' }), 'must be a letter'],
])('request %# is refused: $1', async (bad, message) => {
  await expect(designLut(bad)).rejects.toThrow(message);
});

test.each([
  ['x == 0 ? 1 : sin(x)/x', -1, 1],
  ['1/(1 - x)', 0, 1],
  ['x > 0.5 ? 1/(x - 0.1) : 0', 0, 1],
  ['1/(1 + exp(-1000x))', -1, 1],
  ['sqrt(cos(pi * x / 2))', 0, 1.01],
  ['abs(x - 0.1)^0.5', 0, 1],
])('%s has no pole from %d to %d', async (formula, from, to) => {
  expect(
    (await designLut(request(formula, from, to, 4, 8))).report.maxErrorUlp,
  ).toBeLessThanOrEqual(0.5);
});
