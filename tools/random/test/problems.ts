import fc from 'fast-check';
import { constant, variableAt } from '../src/node.js';
import { apply, operation } from '../src/operation.js';
import { Random } from '../src/solve/random.js';

// Random expressions over three small variables, with their solutions by brute force.

export const variables = [
  [-4n, 3n],
  [0n, 4n],
  [-2n, 2n],
].map(([lo, hi], slot) => variableAt(slot, lo, hi));
const domains = new Map(variables.map((variable) => [variable, [[variable.lo, variable.hi]]]));
export const points = variables.reduce(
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
  fc.tuple(fc.constant('eq'), fc.nat(2), tree),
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

export function problems(numRuns) {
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

export const needsSearch = ({ group }) => group.conditions.every(({ op }) => op !== 'constant');

export async function drawsOf(sampler, count) {
  const random = new Random(1);
  const draws = [];
  while (draws.length < count) {
    const draw = { values: [], random, decks: new Map(), methods: new Set() };
    await sampler(draw);
    draws.push(draw.values.join());
  }
  return draws;
}
