import { expect, test } from 'vitest';
import {
  array,
  BudgetError,
  cyclic,
  dist,
  integer,
  list,
  signed,
  soft,
  solveBefore,
  sum,
  unique,
  unsigned,
  when,
} from '../src/index.js';
import { halves, misfit, ruledBy } from './support.js';

const bit = integer(0, 1);
const word = unsigned(32);
const odds = (subject, ...weights) =>
  dist(
    subject,
    weights.map((each, values) => ({ values, each })),
  );

/** `keyOf` gives an index into the weights, or a key of them. */
async function expectOdds(source, keyOf, weights, count = 3000) {
  const keys = (await source.randomizeMany(count)).map(keyOf);
  expect(misfit(keys, new Map(Object.entries(weights)))).toBeLessThan(4);
}

test.each([
  ['two variables', ({ p, q }) => [odds(p, 1, 1), odds(q, 99, 1)], [99, 1]],
  ['the other way round', ({ p, q }) => [odds(q, 1, 3), odds(p, 6, 1)], [2, 1]],
  ['one variable', ({ p }) => [odds(p, 9, 1), odds(p, 1, 3)], [3, 1]],
  ['an expression', ({ p, q }) => [odds(p, 1, 3), odds(q.bitXor(1), 1, 9)], [3, 1]],
  ['a soft one', ({ p, q }) => [odds(p, 1, 3), soft(odds(q, 9, 1))], [3, 1]],
  ['a condition', ({ p, q, m }) => [odds(p, 1, 1), when(m, odds(q, 9, 1))], [7, 3]],
  [
    'an order elsewhere',
    ({ p, q, m }) => [odds(p, 1, 3), odds(q, 9, 1), solveBefore(m, q)],
    [3, 1],
  ],
  [
    'an order between them',
    ({ p, q }) => [odds(p, 1, 3), odds(q, 9, 1), solveBefore(p, q)],
    [1, 3],
  ],
])('tied dists: %s', async (_, dists, weights) => {
  const source = ruledBy({ p: bit, q: bit, m: bit }, (all) => [all.p.eq(all.q), dists(all)]);
  await expectOdds(source, ({ q }) => q, weights);
});

test('tied dists do not count the solutions that they leave to other variables', async () => {
  const three = integer(0, 2);
  const source = ruledBy({ p: three, q: three, rest: word }, ({ p, q, rest }) => [
    odds(p, 1, 2, 3),
    odds(q, 5, 1, 1),
    rest.plus(q).lt(p.times(p).times(1000)),
    p.plus(q).plus(rest).ne(3),
  ]);
  await expectOdds(source, ({ p, q }) => `${p}${q}`, {
    10: 10,
    11: 2,
    12: 2,
    20: 15,
    21: 3,
    22: 3,
  });
});

test('an inline dist multiplies a declared one, for its draw alone', async () => {
  const source = ruledBy({ p: bit }, ({ p }) => odds(p, 9, 1));
  const inline = {
    randomizeMany: (count) => source.randomizeMany(count, ({ p }) => odds(p, 1, 9)),
  };
  await expectOdds(inline, ({ p }) => p, [1, 1]);
  await expectOdds(source, ({ p }) => p, [9, 1]);
});

test.each([
  ['a power of two', ({ a }) => a.mod(2 ** 20).eq(0)],
  ['a prime', ({ a }) => a.mod(1_000_003).inside([5, 7])],
  ['a mask', ({ a }) => a.bitAnd(0x3ff_fff0).eq(0)],
  [
    'another variable',
    ({ a, b }) => [
      a
        .plus(b)
        .mod(2 ** 20)
        .eq(0),
      b.lt(3),
    ],
  ],
  ['a remainder', ({ a, b }) => [a.mod(1_000_003).eq(b), b.lt(3)]],
  ['a multiple', ({ a, b }) => a.eq(b.times(1_000_003))],
])('weights hold where %s makes legal values rare', async (_, rare) => {
  const source = ruledBy({ a: word, b: word }, (all) => [rare(all), dist(all.a, halves(32, 9, 1))]);
  await expectOdds(source, ({ a }) => a >> 31n, [9, 1], 1000);
  expect(source.lastDraw.uniform).toBe(true);
});

test.each([
  ['its own condition', ({ a }) => a.mod(2 ** 20).eq(0)],
  [
    'a later variable',
    ({ a, b }) =>
      a
        .plus(b.bits(0))
        .mod(2 ** 20)
        .eq(0),
  ],
])('solveBefore holds where %s makes legal values rare', async (_, rare) => {
  const source = ruledBy({ a: word, b: unsigned(8) }, ({ a, b }) => [
    rare({ a, b }),
    when(a.lt(2 ** 31), b.lt(2)),
    solveBefore(a, b),
  ]);
  await expectOdds(source, ({ a }) => a >> 31n, [1, 1], 300);
});

test('weights hold on values that only z3 can find', async () => {
  // Two square roots of 1 are in each half.
  const source = ruledBy({ a: word }, ({ a }) => [
    a.times(a).bits(31, 0).eq(1),
    dist(a, halves(32, 9, 1)),
  ]);
  await expectOdds(source, ({ a }) => a >> 31n, [9, 1], 1000);
  expect(source.lastDraw.methods).toContain('enumeration');
});

test('weights hold when nearly all of them lie on values with no solution', async () => {
  const source = ruledBy({ k: integer(0, 2), b: word }, ({ k, b }) => [
    odds(k, 1e15, 3, 1),
    b.lt(k.times(5)),
  ]);
  await expectOdds(source, ({ k }) => k, [0, 3, 1]);
});

test('weights hold on signed and on very wide values', async () => {
  const source = ruledBy({ a: signed(32), b: unsigned(2000) }, ({ a, b }) => [
    a.mod(1_000_003).eq(0),
    dist(a, [
      { values: [-1e9, -1], shared: 1 },
      { values: [1, 1e9], shared: 3 },
    ]),
    b.mod(2 ** 40).eq(1),
    dist(b, halves(2000, 1, 2)),
  ]);
  await expectOdds(source, ({ a, b }) => (a < 0n ? 0n : 2n) + (b >> 1999n), [1, 2, 3, 6], 1000);
});

test('many tied dists combine', async () => {
  const source = ruledBy({ bits: array(bit, 40) }, ({ bits }) => [
    sum(bits).eq(1),
    bits.map((one, at) => odds(one, 1, at + 1)),
  ]);
  const weights = Array.from({ length: 40 }, (_, at) => at + 1);
  await expectOdds(source, ({ bits }) => bits.indexOf(1), weights);
});

test('weights hold where only resampling finds solutions', async () => {
  const flat = Array(12).fill(1);
  const source = ruledBy({ order: array(integer(0, 11), 12) }, ({ order }) => [
    unique(order),
    order.map((one, at) => (at === 7 ? odds(one, 11, ...flat.slice(1)) : odds(one, ...flat))),
  ]);
  await expectOdds(source, ({ order }) => Math.sign(order[7]), [1, 1], 100);
  expect(source.lastDraw).toEqual({ methods: ['resampling'], uniform: false });
});

test('under resampling, a heavy value is as likely in the last place as in the first', async () => {
  const source = ruledBy({ ids: array(integer(0, 15), 8) }, ({ ids }) => [
    unique(ids),
    ids.map((id) => odds(id, 5000, ...Array(15).fill(1))),
  ]);
  await expectOdds(source, ({ ids }) => Number(ids.indexOf(0) >= 4), [1, 1], 100);
  expect(source.lastDraw.methods).toEqual(['resampling']);
});

test('a dist under a condition keeps its say over a variable that is solved early', async () => {
  const source = ruledBy({ m: bit, a: bit, b: word }, ({ m, a, b }) => [
    when(m, odds(a, 9, 1)),
    when(a, b.eq(0)),
    solveBefore(a, b),
  ]);
  await expectOdds(source, ({ m, a }) => 2 * m + a, [5, 5, 9, 1]);
});

test('a dist under a condition on its own subject keeps its weights', async () => {
  const source = ruledBy({ a: integer(0, 3) }, ({ a }) => when(a.lt(2), odds(a, 9, 1)));
  await expectOdds(source, ({ a }) => a, [9, 1, 5, 5]);
});

test('a soft dist gives way whole', async () => {
  const source = ruledBy({ a: integer(0, 3) }, ({ a }) => [soft(odds(a, 9, 1)), a.gt(1)]);
  await expectOdds(source, ({ a }) => a, [0, 0, 1, 1]);
  expect(source.lastDraw.uniform).toBe(true);
});

test("a list's size follows a dist that it is tied to, and goes before its elements'", async () => {
  const tied = ruledBy({ data: list(bit, 2), n: integer(0, 2) }, ({ data, n }) => [
    data.size.eq(n),
    odds(n, 1, 2, 7),
  ]);
  await expectOdds(tied, ({ data }) => data.length, [1, 2, 7]);
  const summed = ruledBy({ data: list(bit, 3) }, ({ data }) => [
    data.sum().eq(1),
    data.elements.map((element) => odds(element, 1, 9)),
  ]);
  await expectOdds(summed, ({ data }) => data.length, [0, 1, 1, 1]);
});

test.each([
  [({ id }) => odds(id, 9, 1), 'Constraint rule gives weights to a cyclic variable'],
  [({ id, a }) => solveBefore(a, id), 'Constraint rule solves a variable before a cyclic one'],
])('what a cyclic variable cannot honour is refused: %#', async (rule, message) => {
  await expect(ruledBy({ id: cyclic(bit), a: bit }, rule).randomize()).rejects.toThrow(message);
});

test('weights that no method can keep are refused by name', async () => {
  // Solutions are easy to find, but not in the half that has nearly all the weight.
  const source = ruledBy(
    { a: unsigned(1100) },
    ({ a }) => [when(a.lt(2n ** 1099n), a.bits(40, 1).eq(0)), dist(a, halves(1100, 1e12, 1))],
    { budget: 10 },
  );
  const error = await source.randomize().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BudgetError);
  expect(error.message).toContain('The weights or order of rule cannot be kept');
});
