import { asStored, bitLength, bottomUp, type Node, signedWidth } from '../node.js';
import { DiagramOverflow, Diagrams, FALSE, TRUE } from './bdd.js';
import { type Bits, BitVectors, constantBits } from './bit-vectors.js';
import type { Attempt, Group, Sampler } from './sampler.js';

const maxNodes = 500_000;
/** This also bounds the depth of recursion, and keeps every chance within a double. */
const maxLevels = 1000;
/** More values than this, all different, always overflow. */
const maxUnique = 6;

/** One bit of a variable's distance from the bottom of its range. */
interface Level {
  readonly variable: Node;
  readonly bit: number;
}

function compile(
  { domains, conditions }: Group,
  order: readonly Level[],
): { diagrams: Diagrams; root: number } {
  const diagrams = new Diagrams(order.length, maxNodes);
  const vectors = new BitVectors(diagrams);
  const offsets = new Map(
    Array.from(domains.keys(), (variable) => [
      variable,
      Array<number>(bitLength(variable.hi - variable.lo) + 1).fill(FALSE),
    ]),
  );
  for (const [level, { variable, bit }] of order.entries())
    offsets.get(variable)?.splice(bit, 1, diagrams.node(level, FALSE, TRUE));

  let root = TRUE;
  for (const [variable, domain] of domains) {
    const offset = offsets.get(variable) ?? [];
    const atLeast = (value: bigint): number =>
      diagrams.not(vectors.less(offset, constantBits(value - variable.lo)));
    root = diagrams.and(
      root,
      vectors.truth(domain.map(([lo, hi]) => diagrams.ite(atLeast(hi + 1n), FALSE, atLeast(lo)))),
    );
  }
  const bitsOf = bottomUp<Bits>((node, args) => {
    const offset = offsets.get(node);
    return offset
      ? vectors.add(offset, constantBits(node.lo), signedWidth(node))
      : vectors.operate(node, args);
  });
  for (const condition of conditions) root = diagrams.and(root, vectors.truth(bitsOf(condition)));
  return { diagrams, root };
}

/** Walks down the diagram, taking each branch in proportion to the solutions below it. */
function walker(
  diagrams: Diagrams,
  root: number,
  order: readonly Level[],
  variables: readonly Node[],
): Sampler {
  // Only what the root reaches is kept: the rest is far larger.
  const levels = [order.length, order.length];
  const lows = [FALSE, TRUE];
  const highs = [FALSE, TRUE];
  // For each node, the fraction of all settings of the bits that lead from it to TRUE.
  const shares = [0, 1];
  const copies = new Map([
    [FALSE, FALSE],
    [TRUE, TRUE],
  ]);
  const copy = (node: number): number => {
    if (!copies.has(node)) {
      const [low, high] = [copy(diagrams.lows[node] ?? FALSE), copy(diagrams.highs[node] ?? FALSE)];
      copies.set(node, levels.push(diagrams.levels[node] ?? 0) - 1);
      lows.push(low);
      highs.push(high);
      shares.push(((shares[low] ?? 0) + (shares[high] ?? 0)) / 2);
    }
    return copies.get(node) ?? FALSE;
  };
  const start = copy(root);
  const lowest = variables.map((variable) => ({
    slot: variable.slot,
    value: asStored(variable, variable.lo),
  }));
  const steps = order.map(({ variable, bit }) => ({
    slot: variable.slot,
    weight: asStored(variable, 1n << BigInt(bit)),
  }));

  return ({ values, random, methods }) => {
    methods.add('diagram');
    for (const { slot, value } of lowest) values[slot] = value;
    let [node, level] = [start, 0];
    for (const { slot, weight } of steps) {
      const isTested = levels[node] === level++;
      const chance = isTested
        ? (shares[highs[node] ?? FALSE] ?? 0) / (2 * (shares[node] ?? 1))
        : 0.5;
      const isSet = chance === 1 || (chance > 0 && random.fraction() < chance);
      // Both are numbers, or both bigints.
      if (isSet) values[slot] = (values[slot] as number) + (weight as number);
      if (isTested) node = (isSet ? highs[node] : lows[node]) ?? FALSE;
    }
    return undefined;
  };
}

/** Counts the solutions exactly in a decision diagram, if that stays small enough. */
export function byDiagram(group: Group): Attempt {
  const variables = [...group.domains.keys()];
  const byVariable = variables.flatMap((variable) =>
    Array.from({ length: bitLength(variable.hi - variable.lo) }, (_, bit) => ({
      variable,
      bit,
    })).reverse(),
  );
  const isHopeless = group.conditions.some(
    ({ op, args }) => op === 'unique' && args.length > maxUnique,
  );
  if (isHopeless || byVariable.length > maxLevels) return undefined;
  // Sums and comparisons want bits of one weight together; chains of small variables do not.
  const interleaved = byVariable.toSorted((a, b) => b.bit - a.bit);
  const isSame = interleaved.every((level, at) => level === byVariable[at]);
  for (const order of isSame ? [interleaved] : [interleaved, byVariable]) {
    try {
      const { diagrams, root } = compile(group, order);
      return root === FALSE ? 'unsatisfiable' : walker(diagrams, root, order, variables);
    } catch (error) {
      if (!(error instanceof DiagramOverflow)) throw error;
    }
  }
  return undefined;
}
