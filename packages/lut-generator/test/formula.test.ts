import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FastFormula } from '../src/formula/fast.js';
import { parseFormula } from '../src/formula/parse.js';
import { preciseTo } from '../src/formula/precise.js';
import { LutError } from '../src/index.js';

const precise = (text, x) =>
  preciseTo(40).evaluate(parseFormula(text).term, new (preciseTo(40).Number)(x));

test.each([
  ['-x^2', (x) => -(x ** 2)],
  ['2**x**2', (x) => 2 ** (x ** 2)],
  ['2^-x', (x) => 2 ** -x],
  ['2x(1 - x)', (x) => 2 * x * (1 - x)],
  ['y = SIN(PI * X)', (x) => Math.sin(Math.PI * x)],
  ['f(x) = 2π·x² − 1e-1', (x) => 2 * Math.PI * x * x - 0.1],
  [
    'ln(x) + log(x) + log(x, 3) + log2(x) + log10(x)',
    (x) => Math.log(x) * (2 + 1 / Math.log(3) + 1 / Math.LN2 + 1 / Math.LN10),
  ],
  [
    'tan(x) + cot(x) + sec(x) + csc(x)',
    (x) => Math.tan(x) + 1 / Math.tan(x) + 1 / Math.cos(x) + 1 / Math.sin(x),
  ],
  ['sinh(x) + 2cosh(x) + 3tanh(-x)', (x) => Math.sinh(x) + 2 * Math.cosh(x) - 3 * Math.tanh(x)],
  ['asin(x) + 2acos(x) + atan2(x, -2)', (x) => Math.asin(x) + 2 * Math.acos(x) + Math.atan2(x, -2)],
  ['x < 0.5 ? e : tau', (x) => (x < 0.5 ? Math.E : 2 * Math.PI)],
  ['(x >= 0.75) + 2(x == 0.25) + 4(x != 0.75) + 8(x <= 0.25)', (x) => (x === 0.25 ? 14 : 1)],
  [
    'max(x, 0.5, 0.6) + ceil(x) + round(-2x) + (5x) % 2',
    (x) => Math.max(x, 0.6) + 1 - Math.round(2 * x) + ((5 * x) % 2),
  ],
])('%s means what it says', (text, expected) => {
  for (const x of [0.25, 0.75]) {
    expect(new FastFormula(parseFormula(text).term).at(x)).toBeCloseTo(expected(x), 12);
    expect(precise(text, x).toNumber()).toBeCloseTo(expected(x), 12);
  }
});

test.each([
  ['x + * 2', 'Value expected, at character 5:\n  x + * 2\n      ^'],
  ['x**2 + (1', 'Parenthesis ) expected, at character 10'],
  ['1 + sine(x)', 'no function "sine" (Did you mean "sin"?), at character 5'],
  ['exp(x) + t', '"t" is not x, pi, tau or e, at character 10'],
  ['sqrt(x, 2)', 'sqrt does not take 2 arguments'],
  ['x!', 'is not part of a real-valued formula, at character 2'],
  ['process.exit(1)', 'is not part of a real-valued formula'],
  ['constructor(x)', 'no function "constructor"'],
  ['x # */ `define', '"#" has no meaning in a formula, at character 3'],
  ['  ', 'empty'],
  ['x+'.repeat(600), 'may have 1000 characters'],
  [`${'tan('.repeat(40)}x${')'.repeat(40)}`, 'over 5000 operations'],
])('%s is refused', (text, message) => {
  expect(() => parseFormula(text)).toThrow(message);
});

test('waves are right next to each crest and zero', () => {
  for (let quarters = -5; quarters <= 5; quarters++) {
    const x = (quarters * Math.PI) / 2 + 1e-7;
    for (const name of ['sin', 'cos'])
      expect(precise(`${name}(x)`, x).toNumber()).toBeCloseTo(Math[name](x), 14);
  }
});

test('any text is read, or refused with a message', () => {
  const token = fc.constantFrom(
    ...'x e 1 .5 ( ) + - * / ^ % , < = ! ? : . sin max null true in not'.split(' '),
    ' ',
    '\n',
  );
  fc.assert(
    fc.property(fc.array(token, { maxLength: 9 }), (tokens) => {
      try {
        expect(parseFormula(tokens.join('')).text).not.toMatch(/\n|\*\/|\/\*/);
      } catch (error) {
        if (!(error instanceof LutError)) throw error;
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('the bound on the error of doubles holds', () => {
  const { term } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('x', 'x', 'pi', '0.1', '3', '1000'),
      fc
        .tuple(tie('term'), fc.constantFrom(...'+-*/^<'), tie('term'))
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(
          fc.constantFrom('sin', 'exp', 'ln', 'sqrt', 'floor', 'abs', 'atan', 'tanh'),
          tie('term'),
        )
        .map(([name, a]) => `${name}(${a})`),
    ),
  }));
  let checked = 0;
  for (const [text, eighths] of fc.sample(fc.tuple(term, fc.integer({ min: -40, max: 40 })), {
    seed: 1,
    numRuns: 1500,
  })) {
    const fast = new FastFormula(parseFormula(text).term);
    const value = fast.at(eighths / 8);
    if (!(fast.error < 1) || !(Math.abs(value) < 1e15)) continue;
    checked++;
    const error = precise(text, eighths / 8)
      .minus(value.toPrecision(60))
      .abs()
      .toNumber();
    expect(error, `${text} at ${eighths / 8}`).toBeLessThanOrEqual(fast.error * 1.001 + 1e-24);
  }
  expect(checked).toBeGreaterThan(1000);
});
