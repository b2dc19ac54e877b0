import { expect, test } from 'vitest';
import { digitsFor, toBcd } from '../src/index.js';

test('the model spells a number in decimal, and refuses a negative one', () => {
  expect(toBcd(4294967295)).toBe(0x4294967295n);
  expect(toBcd(10n ** 21n)).toBe(1n << 84n);
  expect([1, 3, 4, 32, 64].map(digitsFor)).toEqual([1, 1, 2, 10, 20]);
  expect(() => toBcd(-1)).toThrow('negative');
});
