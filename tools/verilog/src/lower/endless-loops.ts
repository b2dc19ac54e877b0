// `for (k = 0; k < 256; k++)` never ends if `k` has 8 bits. Running into the limit would take minutes.
import type { Binary, Expression, Loop, Statement } from '../tree/nodes.js';
import { forEachChild, nameOf, operandOf, refuse } from '../tree/walk.js';
import { integerOf } from '../values/vector.js';
import { evaluateVector } from './expressions.js';
import type { Run } from './run.js';

const exits = new Set(['Break', 'Return', 'Disable']);

function mayLeave(node: Expression | Statement): boolean {
  let found = exits.has(node.kind);
  forEachChild(node, (child) => (found ||= mayLeave(child)));
  return found;
}

/** Whether a test holds for every unsigned number of this width on its left. */
function alwaysHolds(run: Run, { op, right }: Binary, width: number): boolean {
  const limit = integerOf(evaluateVector(run, right));
  if (limit === undefined) return false;
  const most = (1n << BigInt(width)) - 1n;
  if (op === 'LessThan') return most < limit;
  if (op === 'LessThanEqual') return most <= limit;
  return op === 'GreaterThanEqual' && limit === 0n;
}

export function refuseIfEndless(run: Run, loop: Loop & { kind: 'ForLoop' }): void {
  const { tree } = run.circuit;
  const test = loop.stopExpr;
  if (test?.kind !== 'BinaryOp' || test.right.constant === undefined) return;
  const counter = test.left.kind === 'Conversion' ? operandOf(test.left) : test.left;
  const isUnsigned = [counter, test.left].every((side) => !tree.typeOf(side).signed);
  const { kind, width } = tree.typeOf(counter);
  if (counter.kind !== 'NamedValue' || kind !== 'bits' || !isUnsigned) return;
  if (!alwaysHolds(run, test, width) || mayLeave(loop.body)) return;
  const name = nameOf(counter.symbol);
  const advice = `Its test holds for every value of ${name}; make ${name} an integer.`;
  refuse('a loop that never ends', loop, advice);
}
