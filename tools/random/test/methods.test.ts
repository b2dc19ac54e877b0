import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkerOf } from '../src/evaluate.js';
import { constant, variableAt } from '../src/node.js';
import { apply, operation } from '../src/operation.js';
import { byDiagram } from '../src/solve/diagram.js';
import { reduce } from '../src/solve/groups.js';
import { Planner } from '../src/solve/planner.js';
import { Random } from '../src/solve/random.js';
import { bySearch } from '../src/solve/search.js';
import { byZ3 } from '../src/solve/z3.js';
import { tally, unevenness } from './support.js';

// Each method is checked against brute force, on random expressions over three small variables.

const variables = [
  [-4n, 3n],
  [0n, 4n],
  [-2n, 2n],
].map(([lo, hi], slot) => variableAt(slot, lo, hi));
const domains = new Map(variables.map((variable) => [variable, [[variable.lo, variable.hi]]]));
const points = variables.reduce(
  (partials, { lo, hi }) =>
    partials.flatMap((partial) =>
      Array.from({ length: Number(hi - lo) + 1 }, (_, at) => [...partial, lo + BigInt(at)]),
    ),
  [[]],
);

const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    fc.oneof(fc.nat(2), fc.nat(2), fc.bigInt(-5n, 9n), fc.constant(2n ** 60n + 1n)),
    fc.tuple(
      fc.constantFrom(...'sum mul div rem and or xor eq lt all any'.split(' ')),
      tie('tree'),
      tie('tree'),
    ),
    fc.tuple(fc.constantFrom('sum', 'if', 'unique'), tie('tree'), tie('tree'), tie('tree')),
    fc.tuple(fc.constantFrom('shl', 'shr'), tie('tree'), fc.constantFrom(1, 2n)),
    fc.tuple(fc.constant('not'), tie('tree')),
  ),
}));
const condition = fc.oneof(
  tree,
  fc.tuple(fc.constantFrom('eq', 'lt'), tree, tree),
  fc.tuple(fc.constant('unique'), tree, tree, tree),
);

function build(item) {
  if (Array.isArray(item)) return operation(item[0], ...item.slice(1).map(build));
  return typeof item === 'number' ? variables[item] : constant(item);
}

function meaning(item, point) {
  if (Array.isArray(item))
    return apply(
      item[0],
      item.slice(1).map((arg) => meaning(arg, point)),
    );
  return typeof item === 'number' ? point[item] : item;
}

function problems(numRuns) {
  return fc
    .sample(fc.array(condition, { minLength: 1, maxLength: 2 }), { seed: 1, numRuns })
    .map((trees) => ({
      label: fc.stringify(trees),
      group: { domains, conditions: trees.map(build) },
      solutions: points
        .filter((point) => trees.every((item) => meaning(item, point) !== 0n))
        .map(String),
    }));
}

const needsSearch = ({ group }) => group.conditions.every(({ op }) => op !== 'constant');

async function drawsOf(sampler, count) {
  const random = new Random(1);
  const draws = [];
  while (draws.length < count) {
    const draw = { values: [], random, methods: new Set() };
    await sampler(draw);
    draws.push(draw.values.join());
  }
  return draws;
}

test('folding and evaluation keep the meaning', () => {
  for (const { label, group, solutions } of problems(1000)) {
    const holds = checkerOf(group.conditions);
    expect(points.filter((point) => holds(point.map(Number))).map(String), label).toEqual(
      solutions,
    );
    if (!reduce(group)) expect(solutions, label).toEqual([]);
  }
});

test.each([
  ['the diagram', byDiagram],
  ['the search', bySearch],
  ['the planner', async (group) => (await new Planner(1e7).plan(group)) ?? 'unsatisfiable'],
])('%s draws every solution equally often, and nothing else', async (_, method) => {
  for (const { label, group, solutions } of problems(150).filter(needsSearch)) {
    const sampler = await method(group);
    expect(sampler === 'unsatisfiable', label).toBe(solutions.length === 0);
    if (solutions.length === 0) continue;
    const counts = tally(await drawsOf(sampler, 20 * solutions.length), String);
    expect([...counts.keys()].sort(), label).toEqual(solutions.toSorted());
    expect(unevenness(counts), label).toBeLessThan(6);
  }
});

test('z3 agrees on what has a solution, and draws only those', async () => {
  for (const { label, group, solutions } of problems(50).filter(needsSearch)) {
    const sampler = await byZ3(group, 1e7);
    expect(sampler === 'unsatisfiable', label).toBe(solutions.length === 0);
    if (solutions.length > 0) expect(solutions, label).toContain((await drawsOf(sampler, 1))[0]);
  }
});
