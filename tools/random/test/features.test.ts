import { expect, test } from 'vitest';
import {
  array,
  BudgetError,
  Coverage,
  cyclic,
  dist,
  enumeration,
  integer,
  list,
  Randomizer,
  signed,
  soft,
  solveBefore,
  sum,
  unique,
  UnsatisfiableError,
  unsigned,
  when,
} from '../src/index.js';
import { queensBoards, sudokuGrids } from '../src/showpieces.js';
import { share, tally, unevenness } from './support.js';

const make = (variables, constraints = {}, more = {}) =>
  new Randomizer({ seed: 1, variables, constraints, ...more });
const byte = integer(0, 255);

test('s -> d == 0 gives s = 1 once in 257 draws, and once in 2 under solve-before', async () => {
  const source = make(
    { s: unsigned(1), d: unsigned(8) },
    { implies: ({ s, d }) => when(s, d.eq(0)), order: ({ s, d }) => solveBefore(s, d) },
  );
  expect(share(await source.randomizeMany(20_000), ({ s }) => s)).toBeCloseTo(0.5, 1.7);
  source.constraintMode('order', false);
  expect(257 * share(await source.randomizeMany(100_000), ({ s }) => s)).toBeCloseTo(1, 0.5);
});

test('a bus transaction keeps its weights, and its addresses are even over the map', async () => {
  const source = make(
    { address: unsigned(32), beats: integer(1, 256) },
    {
      aligned: ({ address }) => address.mod(4).eq(0),
      mapped: ({ address }) =>
        address.inside([0, 0xfff], [0x4000_0000, 0x4000_1fff], [0xffff_f000, 0xffff_ffff]),
      lengths: ({ beats }) =>
        dist(beats, [
          { values: [1, 2], each: 1 },
          { values: [253, 256], shared: 2 },
        ]),
      onePage: ({ address, beats }) => address.bits(11, 0).plus(beats.times(4)).le(4096),
    },
  );
  const draws = await source.randomizeMany(40_000);
  expect(
    draws.every(
      ({ address, beats }) => address % 4n === 0n && Number(address % 4096n) + 4 * beats <= 4096,
    ),
  ).toBe(true);
  expect(share(draws, ({ beats }) => beats === 1)).toBeCloseTo(0.25, 1.7);
  expect(share(draws, ({ beats }) => beats === 256)).toBeCloseTo(0.125, 1.7);
  const pages = tally(draws, ({ address }) => address >> 12n);
  expect([pages.size, unevenness(pages) < 4, source.lastDraw.uniform]).toEqual([4, true, true]);
});

test('dist works on enumerations, on expressions and under a condition', async () => {
  const draws = await make(
    { kind: enumeration('read', 'write', 'idle'), a: byte, b: byte },
    {
      kinds: ({ kind }) =>
        dist(kind, [
          { values: 'read', each: 3 },
          { values: 'write', each: 1 },
          { values: 'idle', each: 0 },
        ]),
      gap: ({ kind, a, b }) =>
        when(
          kind.eq('read'),
          dist(a.minus(b), [
            { values: 0, each: 1 },
            { values: 255, each: 4 },
          ]),
          a.eq(7),
        ),
    },
  ).randomizeMany(20_000);
  expect(share(draws, ({ kind, a }) => kind === 'write' && a === 7)).toBeCloseTo(0.25, 1.7);
  expect(share(draws, ({ kind, a, b }) => kind === 'read' && a - b === 255)).toBeCloseTo(0.6, 1.7);
});

test('arithmetic is exact at any width', async () => {
  const source = make(
    { parts: array(unsigned(100), 3), delta: signed(70) },
    { total: ({ parts, delta }) => [sum(parts).eq(2n ** 101n + 5n), delta.lt(-(2n ** 68n))] },
  );
  for (const { parts, delta } of await source.randomizeMany(50)) {
    expect([parts[0] + parts[1] + parts[2], delta < -(2n ** 68n)]).toEqual([2n ** 101n + 5n, true]);
  }
  const bytes = await make(
    { bytes: array(byte, 4) },
    { small: ({ bytes }) => sum(bytes).eq(2) },
  ).randomizeMany(2000);
  expect(tally(bytes, (draw) => draw.bytes.join()).size).toBe(10);
});

test('the size of a list is even over the sizes that can work', async () => {
  const draws = await make(
    { data: list(byte, 8) },
    {
      rules: ({ data }) => [data.unique(), data.every((value) => value.lt(20)), data.sum().eq(10)],
    },
  ).randomizeMany(5000);
  const sizes = tally(draws, ({ data }) => data.length);
  expect([...sizes.keys()].sort()).toEqual([1, 2, 3, 4, 5]);
  expect(unevenness(sizes)).toBeLessThan(4);
  expect(
    draws.every(
      ({ data }) => new Set(data).size === data.length && data.reduce((a, b) => a + b) === 10,
    ),
  ).toBe(true);
});

test('a cyclic variable takes each allowed value once a cycle', async () => {
  const source = make(
    { id: cyclic(integer(0, 15)), half: byte },
    { even: ({ id, half }) => id.eq(half.times(2)) },
  );
  const cycle = async () => (await source.randomizeMany(8)).map(({ id }) => id);
  const [first, second] = [await cycle(), await cycle()];
  for (const ids of [first, second])
    expect(ids.toSorted((a, b) => a - b)).toEqual([0, 2, 4, 6, 8, 10, 12, 14]);
  expect(first).not.toEqual(second);
});

test('soft constraints yield to hard ones, and to later ones', async () => {
  const source = make(
    { a: byte, b: byte },
    { early: ({ a, b }) => soft([a.eq(1), b.eq(1)]), late: ({ a }) => soft(a.eq(2)) },
  );
  expect(await source.randomize()).toEqual({ a: 2, b: 1 });
  expect(await source.randomize(({ a }) => a.lt(2))).toEqual({ a: 1, b: 1 });
  expect(await source.randomize(({ b }) => soft(b.eq(9)))).toEqual({ a: 2, b: 9 });
});

test('variables can be held, and hooks run around each draw', async () => {
  const log = [];
  const hooks = { before: () => log.push('before'), after: ({ b }) => log.push(b) };
  const source = make({ a: byte, b: byte }, { next: ({ a, b }) => b.eq(a.plus(1)) }, hooks);
  const { a } = await source.randomize();
  source.hold('a');
  await source.randomize();
  source.hold('a', 40);
  await source.randomize();
  expect(log).toEqual(['before', a + 1, 'before', a + 1, 'before', 41]);
  source.hold('a', 255);
  await expect(source.randomize()).rejects.toMatchObject({ conflict: ['next', '(held a)'] });
  source.release('a');
  expect(tally(await source.randomizeMany(20), (draw) => draw.a).size).toBeGreaterThan(10);
});

test('a conflict is named, and no constraint beside it', async () => {
  const source = make(
    { a: unsigned(32), b: unsigned(32), c: unsigned(32) },
    {
      odd: ({ a }) => a.bits(0),
      ab: ({ a, b }) => a.lt(b),
      big: ({ c }) => c.gt(9),
      bc: ({ b, c }) => b.lt(c),
    },
  );
  const error = await source.randomize(({ a, c }) => c.lt(a)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UnsatisfiableError);
  expect(error.message).toBe('No values meet these constraints together: ab, bc, (inline)');
});

test('z3 takes what nothing else can, and running out of budget is another error', async () => {
  const factors = (more) =>
    make(
      { a: unsigned(16), b: unsigned(16) },
      {
        product: ({ a, b }) =>
          a
            .times(b)
            .bitXor(1)
            .eq(60_000 * 50_400 + 1),
      },
      more,
    );
  const source = factors();
  const { a, b } = await source.randomize();
  expect([a * b, source.lastDraw]).toEqual([
    60_000n * 50_400n,
    { methods: ['z3'], uniform: false },
  ]);
  await expect(factors({ budget: 10 }).randomize()).rejects.toThrow(BudgetError);
});

test('a seed gives the same values on every machine', async () => {
  const source = make(
    { a: unsigned(40), b: array(integer(0, 9), 3), c: array(integer(0, 11), 12) },
    { total: ({ b }) => sum(b).eq(25), order: ({ c }) => unique(c) },
    { seed: 5 },
  );
  expect(Object.values(await source.randomize()).join(' ')).toMatchInlineSnapshot(
    `"69218365439 8,9,8 7,10,0,1,11,8,5,3,2,4,9,6"`,
  );
});

function chained(method, length) {
  const chain = (terms) => terms.reduce((total, term) => total[method](term));
  return make({ terms: array(byte, length) }, { odd: ({ terms }) => chain(terms).bits(0) });
}

test.each([
  ['plus', (a, b) => a + b],
  ['bitXor', (a, b) => a ^ b],
])('a chain of %s may come close to the limit of depth', async (method, combine) => {
  const { terms } = await chained(method, 1990).randomize();
  expect(terms.reduce(combine) % 2).toBe(1);
});

test.each([
  [
    () => make({ a: byte }, { plain: ({ a }) => a === 3 }),
    'Constraint plain gave something that is not a constraint',
  ],
  [() => make({ a: byte }, { plain: ({ a }) => a < 3 }), 'Use methods such as'],
  [
    () => make({ a: enumeration('x', 'y') }, { typo: ({ a }) => a.eq('z') }),
    'z is not one of x, y',
  ],
  [() => make({ a: byte }, { half: ({ a }) => a.eq(0.5) }), 'not an exact integer'],
  [() => make({ a: byte }, { one: () => [] }).constraintMode('onne', false), 'Did you mean "one"'],
  [
    () => make({ a: byte }, { set: ({ a }) => a.inside([1, 2, 3]) }),
    'A range is [lowest, highest]',
  ],
  [() => make({ a: byte, b: array(byte, 2) }, { whole: ({ a, b }) => a.eq(b) }), 'An array is not'],
  [() => chained('plus', 5000).randomize(), 'may be 2000 operations deep'],
  [() => make({ a: cyclic(unsigned(17)) }), 'may have 65536 values'],
  [
    () =>
      make(
        { a: byte, b: byte },
        { both: ({ a, b }) => [solveBefore(a, b), solveBefore(b, a)] },
      ).randomize(),
    'circle',
  ],
])('mistake %# is explained', async (mistake, message) => {
  await expect(async () => mistake()).rejects.toThrow(message);
});

test('8 queens gives all 92 boards equally often', async () => {
  const source = queensBoards(8, 1);
  const counts = tally(await source.randomizeMany(100_000), ({ board }) =>
    board.map((row) => row.indexOf(1)).join(''),
  );
  expect([counts.size, unevenness(counts) < 2.5, source.lastDraw.uniform]).toEqual([
    92,
    true,
    true,
  ]);
});

test.each([2, 3])('%d queens cannot be placed', async (n) => {
  await expect(queensBoards(n).randomize()).rejects.toThrow(UnsatisfiableError);
});

test('about 3.6% of Sudoku grids repeat the digits of a box row', async () => {
  const source = sudokuGrids(1);
  const digits = (row, start) =>
    row
      .slice(start, start + 3)
      .sort()
      .join('');
  const recurs = ({ grid: [first, second] }) =>
    [3, 6].some((start) => digits(second, start) === digits(first, 0));
  expect(Math.abs(share(await source.randomizeMany(5000), recurs) - 0.036)).toBeLessThan(0.01);
  expect(source.lastDraw).toEqual({ methods: ['resampling'], uniform: false });
});

test('coverage counts its bins and names the empty ones', () => {
  const coverage = new Coverage({ even: (n) => n % 2 === 0, huge: (n) => n > 100 });
  for (const n of [1, 2, 4]) coverage.sample(n);
  expect([coverage.hits, coverage.holes]).toEqual([{ even: 2, huge: 0 }, ['huge']]);
  expect(coverage.report()).toContain('1 of 2 bins covered');
});
