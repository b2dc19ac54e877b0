import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  array,
  dist,
  enumeration,
  signed,
  UnsatisfiableError,
  unsigned,
  when,
} from '../src/index.js';
import { divisorsOf } from '../src/solve/divisors.js';
import { halves, misfit, ruledBy, share } from './support.js';

const word = unsigned(32);
const exact = (...methods) => ({ methods, uniform: true });

test.each([
  ['on the right', ({ a, b, c }) => a.times(b).eq(c)],
  ['on the left', ({ a, b, c }) => c.eq(a.times(b))],
  ['in a sum', ({ a, b, c }) => a.times(b).minus(c).plus(5).eq(5)],
  ['in a chain', ({ a, b, c, d }) => [c.eq(d.minus(1)), d.eq(a.times(b).plus(1))]],
  ['under more conditions', ({ a, b, c }) => [a.times(b).eq(c), c.mod(5).eq(2), a.ne(b)]],
])('a product is computed %s', async (_, rule) => {
  const source = ruledBy({ a: word, b: word, c: unsigned(64), d: unsigned(64) }, rule);
  const draws = await source.randomizeMany(2000);
  expect(draws.every(({ a, b, c }) => a * b === c)).toBe(true);
  const quarters = new Map(['0,0', '0,1', '1,0', '1,1'].map((key) => [key, 1]));
  expect(
    misfit(
      draws.map(({ a, b }) => [a >> 31n, b >> 31n]),
      quarters,
    ),
  ).toBeLessThan(4);
  expect(source.lastDraw.methods).toContain('equation');
});

const sizeOf = (value) => (value === 0n ? 0 : value.toString(2).length * (value < 0n ? -1 : 1));

test('32-bit factors of a 32-bit product are uniform over the solutions', async () => {
  const source = ruledBy({ a: word, b: word, c: word }, ({ a, b, c }) => a.times(b).eq(c));
  // The solutions for each bit length of a, taking together the runs of a that allow as many b.
  const counts = new Map([['0', 2 ** 32]]);
  for (let a = 1, top = 2 ** 32 - 1; a <= top;) {
    const [most, length] = [Math.floor(top / a), sizeOf(BigInt(a))];
    const last = Math.min(Math.floor(top / most), 2 ** length - 1);
    counts.set(`${length}`, (counts.get(`${length}`) ?? 0) + (last - a + 1) * (most + 1));
    a = last + 1;
  }
  const draws = await source.randomizeMany(10_000);
  for (const name of ['a', 'b'])
    expect(
      misfit(
        draws.map((draw) => sizeOf(draw[name])),
        counts,
      ),
    ).toBeLessThan(4);
  expect(source.lastDraw).toEqual(exact('equation'));
});

test.each([
  ['equation', ({ c }) => c.inside([-3000, 5000]), (c) => c >= -3000 && c <= 5000],
  ['factoring', ({ c }) => c.inside([-90, -60], 720), (c) => (c >= -90 && c <= -60) || c === 720],
])('signed factors match brute force, by %s', async (method, narrow, isAllowed) => {
  const source = ruledBy({ a: signed(11), b: signed(11), c: signed(32) }, ({ a, b, c }) => [
    a.plus(3).times(b).eq(c),
    narrow({ c }),
  ]);
  const counts = new Map();
  for (let a = -1024; a < 1024; a++) {
    for (let b = -1024; b < 1024; b++) {
      if (!isAllowed((a + 3) * b)) continue;
      const key = `${sizeOf(BigInt(a))},${sizeOf(BigInt(b))}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const draws = await source.randomizeMany(10_000);
  expect(
    misfit(
      draws.map(({ a, b }) => [sizeOf(a), sizeOf(b)]),
      counts,
    ),
  ).toBeLessThan(4);
  expect(source.lastDraw).toEqual(exact(method));
});

test('a result that depends on a case is computed', async () => {
  const source = ruledBy(
    { op: enumeration('mul', 'div'), a: word, b: word, c: unsigned(64) },
    ({ op, a, b, c }) => when(op.eq('mul'), c.eq(a.times(b)), c.eq(a.div(b))),
  );
  const draws = await source.randomizeMany(2000);
  expect(share(draws, ({ op, a, b, c }) => op === 'mul' && c === a * b)).toBeCloseTo(0.5, 1);
  expect(source.lastDraw).toEqual(exact('equation'));
});

test('a long chain of equations is computed', async () => {
  const source = ruledBy({ x: array(word, 200) }, ({ x }) =>
    x.slice(1).map((next, at) => next.eq(x[at].times(x[at]).plus(at).bits(31, 0))),
  );
  const { x } = await source.randomize();
  expect(x[199]).toBe((x[198] ** 2n + 198n) % 2n ** 32n);
  expect(source.lastDraw).toEqual(exact('equation'));
});

test.each([
  ['a factor', 64, 'a'],
  ['a factor of a narrow product', 32, 'a'],
  ['the product', 32, 'c'],
])('weights on %s hold', async (_, width, name) => {
  const source = ruledBy({ a: word, b: word, c: unsigned(width) }, (all) => [
    all.a.times(all.b).eq(all.c),
    dist(all[name], halves(32, 3, 1)),
  ]);
  const tops = (await source.randomizeMany(400)).map((draw) => draw[name] >> 31n);
  expect(misfit(tops, new Map(Object.entries([3, 1])))).toBeLessThan(4);
  expect(source.lastDraw.uniform).toBe(true);
});

test('a held product is factored, and one with no factors is a conflict', async () => {
  const source = ruledBy({ a: word, b: word, c: unsigned(64) }, ({ a, b, c }) => a.times(b).eq(c));
  source.hold('c', 4_294_967_291n * 4_294_967_279n);
  const factors = new Set((await source.randomizeMany(30)).map(({ a }) => a));
  expect(factors).toEqual(new Set([4_294_967_291n, 4_294_967_279n]));
  source.hold('c', 2n ** 61n - 1n);
  await expect(source.randomize()).rejects.toThrow(UnsatisfiableError);
});

test('divisors agree with trial division', () => {
  // Prime powers, and numbers that pass for primes in weaker tests.
  const tricky = [1, 43 ** 2, 47 ** 4, 43 * 47, 1_373_653, 25_326_001, 3_215_031_751];
  for (const n of [...tricky, ...fc.sample(fc.integer({ min: 1, max: 1e9 }), { seed: 1 })]) {
    const expected = new Set();
    for (let d = 1; d * d <= n; d++) if (n % d === 0) expected.add(d).add(n / d);
    expect(new Set(divisorsOf(BigInt(n)).map(Number)), `${n}`).toEqual(expected);
  }
});
