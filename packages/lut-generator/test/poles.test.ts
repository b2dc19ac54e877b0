import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFormula } from '../src/formula/parse.js';
import { findPole } from '../src/formula/poles.js';

const poleOf = (text, from, to) => findPole(parseFormula(text).term, from, to);
const { PI } = Math;

test.each([
  ['1/(1 - sin(x))', 0, 2, PI / 2],
  ['1/(1 + cos(x))', 0, 4, PI],
  ['1/(1 - sin(x))^3', 0, 100, PI / 2],
  ['1/sqrt(1 - sin(x))', 0, 2, PI / 2],
  ['ln(1 - sin(x))', 0, 2, PI / 2],
  ['atanh(sin(x))', 0, 2, PI / 2],
  ['(1 - sin(x))^-0.01', 0, 2, PI / 2],
  ['cos(x)/(1 - sin(x))', 0, 2, PI / 2],
  ['tan(x)^2', 0, 2, PI / 2],
  ['1/x^2', -0.3, 1, 0],
  ['1/(x^2 - 0.6x + 0.09)', 0, 1, 0.3],
  ['1/(x^4 - 1.2x^3 + 0.54x^2 - 0.108x + 0.0081)', 0, 1, 0.3],
  ['1/(x^2 - 0.6x + 0.09 - 1e-14)', 0, 1, 0.3, 6],
  ['1/(cosh(x - 0.3) - 1)', 0, 1, 0.3],
  ['1/(exp(x - 0.3) - x - 0.7)', 0, 1, 0.3],
  ['log(abs(x - 0.3))', 0, 1, 0.3],
  ['1000 + log(abs(x - 0.3))', 0, 1, 0.3],
  ['sqrt(-ln(abs(x - 0.3)))', 0, 1, 0.3],
  ['ln(-ln(abs(x - 0.3)))', 0, 1, 0.3],
  ['1/sqrt(abs(x - 0.3))', 0, 1, 0.3],
  ['1/(sqrt(abs(x - 0.3)) + abs(x - 0.3))', 0, 1, 0.3],
  ['1/max(x - 0.3, 0.6 - 2x)', 0, 1, 0.3],
  ['1/hypot(x - 0.3, sin(x - 0.3))', 0, 1, 0.3],
  ['x + 1e-30/(x - 0.3)', 0, 1, 0.3],
  ['x + 1e-20/(1 - sin(x))', 0, 2, PI / 2],
  ['x + 1e-20 ln(abs(x - 0.3))', 0, 1, 0.3],
  ['1/(1 - exp(-1e14 (x - 0.3)^2))', 0, 1, 0.3],
  ['exp(1/(x - 0.3))', 0, 1, 0.3],
  ['exp(1/(1 - sin(x)))', 0, 2, PI / 2],
  ['1/mod(x, 0.3)', 0.1, 0.5, 0.3],
  ['1/(0.3 - mod(x, 0.3))', 0.1, 0.5, 0.3],
  ['x <= 0.3 ? 0 : 1/(x - 0.3)', 0, 1, 0.3],
  ['1/(x - 0.1)', 0.1, 1, 0.1],
  ['1/sqrt(x - 0.1)', 0.1, 1, 0.1],
  ['1/(1 - sin(x))', PI / 2, 2, PI / 2],
  ['1/(1 - sin(x))', 0, 1.5708, PI / 2],
  ['1/(1 - sin(x))', 1.57079, 2, PI / 2],
  ['1/(1 - sin(x))', 1e6, 1e6 + 6, 159155 * 2 * PI + PI / 2, 6],
])('%s has a pole from %d to %d', (text, from, to, x, digits = 11) => {
  expect(poleOf(text, from, to)).toBeCloseTo(x, digits);
});

test.each([
  ['1/(1 - sin(x))', 0, PI / 2],
  ['1/(1 - sin(x))', 1.5708, 2],
  ['tan(x)', 0, 1.5707963268],
  ['1/(1.000001 - sin(x))', 0, 2],
  ['1/(1 + 1e-30 - sin(x))', 0, 2],
  ['1/((x - 0.3)^2 + 1e-40)', 0, 1],
  ['1/(abs(x - 0.3) + 1e-20)', 0, 1],
  ['ln(x^2 - 0.6x + 0.09 + 1e-25)', 0, 1],
  ['sin(x - 0.3)/(x - 0.3)', 0, 1],
  ['sin(3x - 1)/(x - 1/3)', 0, 1],
  ['cos(x)^2/(1 - sin(x))', 0, 2],
  ['(1 - cos(x - 0.3))/(x - 0.3)^2', 0, 1],
  ['(sin(x - 0.3) - x + 0.3)/(x - 0.3)^3', 0, 1],
  ['(cos(x - 0.3) - 1 + (x - 0.3)^2/2)/(x - 0.3)^4', 0, 1],
  ['1/(x - 0.3) - 1/sin(x - 0.3)', 0, 1],
  ['(x^2 - 0.09)/(x - 0.3)', 0, 1],
  ['abs(x - 0.3)/(x - 0.3)', 0, 1],
  ['(x - 0.3) ln(abs(x - 0.3))', 0, 1],
  ['1/ln(abs(x - 0.3))', 0, 1],
  ['abs(x - 0.3)^0.01', 0, 1],
  ['abs(x - 0.3)^abs(x - 0.3)', 0, 1],
  ['sin(1/(x - 0.3))', 0, 1],
  ['exp(-1/(x - 0.3)^2)', 0, 1],
  ['1/(1 + exp(1/(x - 0.3)))', 0, 1],
  ['atan(tan(x))', 0, 2],
  ['min(100, 1/(1 - sin(x)))', 0, 2],
  ['abs(x - 1.57) < 0.01 ? 0 : 1/(1 - sin(x))', 0, 2],
  ['x < 0.1 ? 1/(x - 0.1) : 0', 0.1, 1],
  ['1/(2 + abs(sin(1000x)))', 0, 1],
  ['1/(1 + floor(x))', 0, 9],
])('%s has no pole from %d to %d', (text, from, to) => {
  expect(poleOf(text, from, to)).toBeUndefined();
});

test('a denominator that touches zero is a pole wherever it lies, and one that just misses is none', () => {
  const shape = fc.constantFrom(
    '1 - cos(T)',
    'cosh(T) - 1',
    'T^2 + T^4',
    'abs(T) + T^2',
    'T sin(T)',
  );
  fc.assert(
    fc.property(shape, fc.integer({ min: 1, max: 999_999 }), (text, millionths) => {
      const below = text.replaceAll('T', `(x - ${millionths}e-6)`);
      expect(poleOf(`1/(${below})`, 0, 1)).toBeCloseTo(millionths / 1e6, 11);
      expect(poleOf(`1/(${below} + 1e-24)`, 0, 1)).toBeUndefined();
    }),
    { seed: 1, numRuns: 10 },
  );
});
