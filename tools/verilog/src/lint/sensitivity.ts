// An event list must have every bit that its block reads, and every word of a memory.
import type { SignalEvent, Statement } from '../tree/nodes.js';
import type { Tree } from '../tree/tree.js';
import { countOf, lowestOf } from '../tree/types.js';
import { nameOf } from '../tree/walk.js';
import { type Access, accessesOf } from './accesses.js';
import { shapeIfAny } from './code.js';
import type { Report } from './rules.js';
import type { Survey } from './survey.js';

function isCovered(tree: Tree, read: Access, listed: readonly Access[]): boolean {
  const { range } = tree.typeOf(read.node);
  if (!range || listed.some(({ span }) => !span)) return listed.length > 0;
  const lowest = lowestOf(range);
  const [first, last] = read.span ?? [BigInt(lowest), BigInt(lowest + countOf(range) - 1)];
  const spans = listed.flatMap(({ span }) => (span ? [span] : []));
  let next = first;
  for (const [low, high] of spans.sort(([a], [b]) => Number(a - b))) {
    if (low <= next && high >= next) next = high + 1n;
  }
  return next > last;
}

/** What a block reads, does not assign, and has not got in its event list. */
export function unlistedReads(
  tree: Tree,
  events: readonly SignalEvent[],
  body: Statement,
): Access[] {
  const all = accessesOf(
    tree,
    events.map(({ expr }) => expr),
  ).reads;
  const { reads, writes } = accessesOf(tree, [body]);
  const own = new Set(writes.map(({ address }) => address));
  return reads.filter((read) => {
    const listed = all.filter(({ address }) => address === read.address);
    // Which bits a loop or a varying index reaches is not known here.
    if (own.has(read.address) || (read.isIndexed && listed.length > 0)) return false;
    return !isCovered(tree, read, listed);
  });
}

export function checkSensitivity(survey: Survey, report: Report): void {
  const { tree, entries, changing } = survey;
  for (const { symbol } of entries) {
    const shape = symbol.kind === 'ProceduralBlock' ? shapeIfAny(symbol) : undefined;
    if (shape?.activation !== 'continuous' || shape.events.length === 0) continue;
    const missing = unlistedReads(tree, shape.events, shape.body).filter(({ address }) =>
      changing.has(address),
    );
    if (missing.length === 0) continue;
    const names = [...new Set(missing.map(({ node }) => nameOf(node.symbol)))].sort().join(', ');
    report(
      'incomplete-sensitivity',
      `the block reads ${names}, which its event list does not cover`,
      symbol,
    );
  }
}
