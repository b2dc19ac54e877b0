import { expect, test } from 'vitest';
import { checkerOf } from '../src/evaluate.js';
import { Cover } from '../src/solve/boxes.js';
import { definitionsOf } from '../src/solve/definitions.js';
import { byDiagram } from '../src/solve/diagram.js';
import { byEquations } from '../src/solve/equations.js';
import { reduce } from '../src/solve/groups.js';
import { oddsOf } from '../src/solve/odds.js';
import { Planner } from '../src/solve/planner.js';
import { byRejection } from '../src/solve/rejection.js';
import { byEnumeration, byResampling } from '../src/solve/search.js';
import { byZ3, byZ3Listing } from '../src/solve/z3.js';
import { drawsOf, needsSearch, points, problems, variables } from './problems.js';
import { misfit, tally, unevenness } from './support.js';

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
  ['the search', byEnumeration],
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

// The first variable's ranges overlap, and reach past its values.
const ranges = [
  [
    { lo: -9n, hi: 0n, weight: 10 },
    { lo: -1n, hi: 3n, weight: 15 },
  ],
  [
    { lo: 0n, hi: 0n, weight: 5 },
    { lo: 1n, hi: 4n, weight: 4 },
  ],
];
const weights = new Map(ranges.map((items, at) => [variables[at], oddsOf(items)]));
const weightOf = (key) => {
  const [a, b] = key.split(',').map(Number);
  return ((a <= 0 ? 1 : 0) + (a >= -1 ? 3 : 0)) * (b === 0 ? 5 : 1);
};
const patient = { tries: 20_000, hitsNeeded: 1 };

async function expectWeighted(sampler, keys, label) {
  const draws = await drawsOf(sampler, 1000);
  expect(misfit(draws, new Map(keys.map((key) => [key, weightOf(key)]))), label).toBeLessThan(4);
}

test.each([
  ['rejection', 20, (group) => byRejection(group, patient)],
  ['equations', 60, (group) => byEquations(group, patient)],
  ['the diagram', 60, byDiagram],
  ['the search', 60, byEnumeration],
  ['resampling', 1, byResampling],
  ['a list from z3', 2, (group) => byZ3Listing(group, variables, 1e7)],
])('%s: a solution is as likely as the product of its weights', async (_, count, method) => {
  const solvable = problems(400).filter(({ solutions }) => solutions.length > 0);
  for (const { label, group, solutions } of solvable.filter(needsSearch).slice(0, count))
    await expectWeighted(await method({ ...group, weights }), solutions, label);
});

test.each([
  ['the diagram', 60, byDiagram],
  ['the search', 60, byEnumeration],
  ['a list from z3', 4, (group, only) => byZ3Listing(group, only, 1e7)],
])('%s weighs early variables, not the solutions that they leave', async (_, count, method) => {
  const solvable = problems(200).filter(({ solutions }) => solutions.length > 0);
  for (const { label, group, solutions } of solvable.filter(needsSearch).slice(0, count)) {
    const choices = solutions.map((key) => key.split(',', 2).join());
    await expectWeighted(
      await method({ ...group, weights }, variables.slice(0, 2)),
      choices,
      label,
    );
  }
});

test('however often boxes are cut, each solution is in exactly one', () => {
  for (const { label, group, solutions } of problems(300).filter(needsSearch)) {
    const cover = new Cover(group, definitionsOf(group));
    cover.refine(40);
    const boxesAround = (point) =>
      cover.boxes.filter(({ sides }) =>
        sides.every(({ lo, hi }, at) => {
          const value = BigInt(point[cover.drawn[at].variable.slot]);
          return lo <= value && value <= hi;
        }),
      );
    expect(
      solutions.filter((key) => boxesAround(key.split(',')).length !== 1),
      label,
    ).toEqual([]);
  }
});
