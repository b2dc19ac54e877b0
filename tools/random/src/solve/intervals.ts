import { bottomUp, type Interval, isFalse, isTrue, type Node, type Operator } from '../node.js';
import { apply, resultBounds, spanOf } from '../operation.js';

function boundsOf(op: Operator, args: readonly Interval[]): [bigint, bigint] {
  const [a, b, c] = args as [Interval, Interval, Interval];
  if (args.every(({ lo, hi }) => lo === hi)) {
    const operands = args.map(({ lo }) => lo);
    return spanOf([apply(op, operands)]);
  }
  if (op === 'if' && (isTrue(a) || isFalse(a))) return isTrue(a) ? [b.lo, b.hi] : [c.lo, c.hi];
  if (op === 'div' && isTrue(b)) return spanOf([a.lo, a.hi].flatMap((x) => [x / b.lo, x / b.hi]));
  return resultBounds(op, args);
}

/** Makes a function that bounds an expression, given bounds for its variables. */
export function intervalsUnder(known: ReadonlyMap<Node, Interval>): (node: Node) => Interval {
  return bottomUp<Interval>((node, args) => {
    if (node.op === 'variable' || node.op === 'constant') return known.get(node) ?? node;
    const [lo, hi] = boundsOf(node.op, args);
    return { lo, hi };
  });
}
