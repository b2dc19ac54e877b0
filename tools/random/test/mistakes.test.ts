import { expect, test } from 'vitest';
import {
  all,
  any,
  array,
  choose,
  DeclarationError,
  dist,
  enumeration,
  list,
  not,
  Randomizer,
  soft,
  solveBefore,
  sum,
  unsigned,
  when,
} from '../src/index.js';
import { ruledBy } from './support.js';

const byte = unsigned(8);
const variables = {
  a: byte,
  b: byte,
  flag: unsigned(1),
  kind: enumeration('read', 'write'),
  m: array(byte, 3),
  data: list(byte, 3),
};
const isLow = (value) => value.lt(5);
const between = (value) => value.gt(100) && value.lt(110);
const outside = (value) => value.lt(5) || value.gt(9);
const methods = {
  either({ a }) {
    return a.lt(5) || a.gt(9);
  },
};

test.each([
  [({ a }) => a.gt(100) && a.lt(110), '&& on a.gt(100)'],
  [({ a }) => between(a), 'builds a condition on a that is never used'],
  [({ a }) => a.lt(5) || a.gt(9), '|| on a.lt(5)'],
  [(v) => when(v.flag, v.a.lt(5) || v.a.gt(9)), '|| on v.a.lt(5)'],
  [({ a, b }) => all(a.eq(1), b.eq(1)) || a.eq(2), '|| on all(a.eq(1), b.eq(1))'],
  [({ a, b }) => isLow(a) || isLow(b), '|| on isLow(a)'],
  [({ m }) => m[0].eq(1) || m[1].eq(1), '|| on m[0].eq(1)'],
  [({ m }) => m.map((x) => x.eq(1) || x.eq(2)), '|| on x.eq(1)'],
  [({ data }) => data.every(outside), '|| on value.lt(5)'],
  [({ data }) => data.unique() || data.size.eq(0), '|| on data.unique()'],
  [methods.either, '|| on a.lt(5)'],
  [({ a, b }) => (a.eq(1) ? b.eq(1) : b.eq(2)), '?: on a.eq(1)'],
  [({ a, b, flag }) => a.eq(flag ? b : 3), '?: on flag'],
  [({ a, b }) => b.eq(a.bits(0) ? 1 : 2), '?: on a.bits(0)'],
  [({ a, flag }) => flag && a.eq(1), '&& on flag'],
  [({ a }) => !a.eq(1), 'not a constraint'],
  [({ a, b }) => any(!a.eq(1), b.eq(1)), '! on a.eq(1)'],
  [({ a, flag }) => when(!flag, a.eq(1)), '! on flag'],
  [({ a, flag }) => [when(!flag, a.eq(1)), when(flag, a.eq(2))], '! on flag'],
  [({ a, b, flag }) => [flag ? a.eq(1) : a.eq(2), b.eq(flag)], '?: on flag'],
  [({ a, kind }) => when(kind === 'read', a.eq(1)), '=== on kind'],
  [({ a, kind }) => when(kind === options.kind, a.eq(1)), '=== on kind'],
  [({ a, b }) => when(a === -1, b.eq(1)), '=== on a'],
  [({ a, b }) => all(a.gt(1), a !== b), '!== on a'],
  [({ a, b, flag }) => when(a.mod(2) == b.mod(2), flag), '== on a.mod(2)'],
  [({ m }) => all(m[0] !== m[1]), '!== on m[0]'],
  [({ a, m }) => [0, 1].map((at) => when(m[at] === 3, a.eq(1))), '=== on m[at]'],
  [({ a, m }) => (m[0] ? a.eq(1) : a.eq(2)), '?: on m[0]'],
  [({ a, m }) => when(!m[0], a.eq(1)), '! on m[0]'],
  [({ m }) => m.reduce((found, x) => found || x.eq(1), false), '|| on found'],
  [({ a }) => (options.strict && a.lt(5)) || a.gt(9), '|| on options.strict && a.lt(5)'],
  [({ a }) => (options.strict ? a.lt(5) : a.lt(3)) || a.gt(9), '|| on options.strict ?'],
  [
    ({ m }) => {
      let found = false;
      for (const x of m) found ||= x.eq(1);
      return found;
    },
    '|| on found',
  ],
  [
    ({ a }) => {
      let legal = a.lt(5);
      if (options.strict) legal = legal || a.gt(9);
      return legal;
    },
    '|| on legal',
  ],
  [
    ({ a, m }) => {
      for (const x of m) if (x) return a.eq(1);
      return [];
    },
    'if on x',
  ],
  [({ a }) => a < 5, 'not + or <'],
  [({ a, b }) => b.eq(a + 1), 'not + or <'],
  [({ m }) => all(m.every(isLow)), 'builds a condition on m'],
  [({ a, b }) => soft(a.eq(1), b.eq(1)), 'builds a condition on b'],
  [({ a, b }) => (solveBefore(a, b), a.lt(b)), 'builds a solveBefore() on a, b'],
  [({ a }) => (dist(a, [{ values: 1, each: 1 }]), []), 'builds a dist() on a'],
  [({ a, b }) => (sum([isLow(a), 1]), b.eq(1)), 'builds a condition on a'],
  [
    ({ a, b }) => {
      const big = a.gt(9);
      if (big) return [big, b.eq(1)];
      return [];
    },
    'if on big',
  ],
  [
    ({ m }) => {
      m.forEach((x) => when(x.gt(1), x.lt(9)));
      return [];
    },
    'builds a when() on m',
  ],
])('mistake %# is refused, with the right spelling', async (rule, message) => {
  const declared = async () => ruledBy(variables, rule);
  const inline = () => ruledBy(variables, () => []).randomize(rule);
  for (const attempt of [declared, inline]) {
    const error = await attempt().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DeclarationError);
    expect(error.message).toContain(message);
    expect(error.message).toMatch(/all\(x, y\).*any\(x, y\).*not\(x\).*when\(c.*choose\(c/s);
  }
});

test.each([
  [({ a, b, flag }) => solveBefore(a, b, flag), 'solveBefore(a, [b, c])'],
  [({ a }) => dist(a, [{ values: [0, 9], each: 1, shared: 3 }]), 'not both'],
])('%s drops nothing', (rule, message) => {
  expect(() => ruledBy(variables, rule)).toThrow(message);
});

const forgetful = (value) => {
  value.lt(5);
};

test.each([
  ({ a }) => forgetful(a),
  ({ m }) => m.map(forgetful),
  ({ data }) => data.every(forgetful),
])('%s is told to return', (rule) => {
  expect(() => ruledBy(variables, rule)).toThrow(/\{ block \}.* return/);
});

const options = { strict: true, limit: undefined, version: { gt: () => false } };

test.each([
  ({ a }) => (options.strict ? a.lt(5) : []),
  ({ a }) => a.lt(options.limit || 5),
  ({ a }) => [a.lt(5), when(options.version.gt(2) || !options.strict, a.eq(200))],
  ({ a }) => [options.version].map((one) => (one.gt(2) ? [] : a.lt(5))),
  ({ a, parity }) => [a.lt(5), parity ? parity.eq(1) : []],
  ({ a, b }) => (b && options.strict ? [a.lt(5), b.eq(1)] : []),
  ({ a, b }) => {
    if (!b) return [];
    return [a.lt(5), b.eq(1)];
  },
  ({ a, b }) => (b ? [a.lt(5), b.eq(1)] : []),
  ({ a, m }) => [a.lt(5), m.map((x, at) => (m[at + 1] ? x.lt(m[at + 1]) : []))],
  ({ a, m }) => [a.lt(5), m.map((x, at) => m[at - 1]?.ne(x) || [])],
  ({ a, m }) => [a.lt(5), m.map((x, at) => (at === 0 || !at ? [] : x.gt(0)))],
  ({ a, m }) => [a.lt(5), m.map((x) => m.filter((y) => y !== x).map((y) => x.ne(y)))],
  ({ a, m }) => (m.length === 3 && [1].some((a) => a && true) ? a.lt(5) : []),
  ({ a, data }) => [a.lt(5), data.every((x, at) => at === 0 || x.gt(data.elements[at - 1]))],
  ({ a, b }) => [a.lt(5), when(false, b.eq(1)), any(true, b.eq(2)), choose(1, 1, b.eq(3))],
  ({ a, b }) => [a.inside([0, 4]), not(b.lt(0)), b.inside().eq(0), b.gt(1).inside().eq(0)],
  ({ a, b }) => {
    const spare = a.plus(b);
    return options.strict ? a.lt(5) : spare.lt(5);
  },
  ({ a, m }) => {
    let chain;
    for (const x of m) chain = chain ? all(chain, x.gt(0)) : x.gt(0);
    return [chain, a.lt(5)];
  },
  ({ a, m }) => [a.lt(5), m.map((x) => m.map((y) => any(x === y, x.ne(y))))],
  ({ a, m }) => [a.lt(5), m.map((x) => (x === m[1] ? [] : x.gt(m[1])))],
  ({ a, m, data }) => [a.lt(5), data.every((x) => x === data.elements[0] || x.gt(m[0]))],
  ({ a, m }) => [a.lt(5), m[2] ? m[2].gt(1) : [], m[3] ? a.eq(9) : []],
  ({ a, b }) => [a.lt(5), b === undefined || b == null ? [] : b.eq(1)],
  ({ a, m }) => [a.lt(5), m.reduce((chain, x) => (chain ? all(chain, x) : x), undefined)],
  ({ a }) => (!options.strict && a.gt(9)) || [a.lt(5)],
  ({ a }) => {
    let rule = options.limit;
    rule ||= a.lt(5);
    return rule;
  },
  (({ a }) => (options.strict ? a.lt(5) : [])).bind(null),
])('sound constraint %# raises no alarm', async (rule) => {
  expect((await ruledBy(variables, rule).randomize()).a).toBeLessThan(5);
});

test('one constraint may use a condition that another built', async () => {
  let low;
  const constraints = { first: ({ a }) => ((low = a.lt(5)), []), second: () => low };
  expect((await new Randomizer({ variables, constraints }).randomize()).a).toBeLessThan(5);
});
