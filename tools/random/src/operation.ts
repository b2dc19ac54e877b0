import { DeclarationError } from './errors.js';
import {
  bottomUp,
  constant,
  type Interval,
  isConstant,
  isFalse,
  isTrue,
  type Node,
  type Operator,
  signedWidth,
} from './node.js';

const maxShift = 4096n;
/** Walks recurse. This many levels fit the stack if they use loops, where callbacks would not. */
export const maxDepth = 2000;

/** What each operator means. Division truncates; by zero, it gives 0 and leaves the dividend. */
export function apply(op: Operator, values: readonly bigint[]): bigint {
  const [a = 0n, b = 0n, c = 0n] = values;
  switch (op) {
    case 'sum':
      return values.reduce((total, value) => total + value, 0n);
    case 'mul':
      return a * b;
    case 'div':
      return b === 0n ? 0n : a / b;
    case 'rem':
      return b === 0n ? a : a % b;
    case 'and':
      return a & b;
    case 'or':
      return a | b;
    case 'xor':
      return a ^ b;
    case 'shl':
      return a << b;
    case 'shr':
      return a >> b;
    case 'eq':
      return BigInt(a === b);
    case 'lt':
      return BigInt(a < b);
    case 'not':
      return BigInt(a === 0n);
    case 'all':
      return BigInt(!values.includes(0n));
    case 'any':
      return BigInt(values.some((value) => value !== 0n));
    case 'unique':
      return BigInt(new Set(values).size === values.length);
    case 'if':
      return a === 0n ? c : b;
  }
}

export function spanOf(values: readonly bigint[]): [bigint, bigint] {
  return [values.reduce((x, y) => (y < x ? y : x)), values.reduce((x, y) => (y > x ? y : x))];
}

export function resultBounds(op: Operator, args: readonly Interval[]): [bigint, bigint] {
  const [a, b, c] = args as [Interval, Interval, Interval];
  const truth = (always: boolean, never: boolean): [bigint, bigint] => [
    BigInt(always),
    BigInt(!never),
  ];
  switch (op) {
    case 'sum':
      return [
        apply(
          op,
          args.map(({ lo }) => lo),
        ),
        apply(
          op,
          args.map(({ hi }) => hi),
        ),
      ];
    case 'mul':
    case 'shl':
    case 'shr':
      return spanOf([a.lo, a.hi].flatMap((x) => [b.lo, b.hi].map((y) => apply(op, [x, y]))));
    case 'div':
      return spanOf([0n, a.lo, a.hi, ...(b.lo < 0n ? [-a.lo, -a.hi] : [])]);
    case 'rem':
      return b.lo > 0n
        ? [a.lo < 0n ? 1n - b.hi : 0n, a.hi > 0n ? b.hi - 1n : 0n]
        : spanOf([0n, a.lo, a.hi]);
    case 'and':
    case 'or':
    case 'xor': {
      const masks = args.filter(({ lo }) => lo >= 0n).map(({ hi }) => hi);
      if (op === 'and' && masks.length > 0) return [0n, spanOf(masks)[0]];
      const top = 1n << BigInt(Math.max(signedWidth(a), signedWidth(b)) - 1);
      return [masks.length === 2 ? 0n : -top, top - 1n];
    }
    case 'eq':
      return truth(false, a.hi < b.lo || b.hi < a.lo);
    case 'lt':
      return truth(a.hi < b.lo, a.lo >= b.hi);
    case 'not':
      return truth(isFalse(a), isTrue(a));
    case 'all':
      return truth(args.every(isTrue), args.some(isFalse));
    case 'any':
      return truth(args.some(isTrue), args.every(isFalse));
    case 'unique':
      return truth(args.length < 2, false);
    case 'if':
      return spanOf([b.lo, b.hi, c.lo, c.hi]);
  }
}

/** Makes a node, folding what is already known. */
export function operation(op: Operator, ...given: readonly Node[]): Node {
  const [a, b, c] = given as [Node, Node, Node];
  if ((op === 'shl' || op === 'shr') && (b.lo < 0n || b.hi > maxShift)) {
    throw new DeclarationError(
      `A shift's amount must be declared from 0 to ${maxShift}, not ${b.lo} to ${b.hi}`,
    );
  }
  if (given.every(isConstant))
    return constant(
      apply(
        op,
        given.map(({ lo }) => lo),
      ),
    );
  if (op === 'if' && (isTrue(a) || isFalse(a))) return isTrue(a) ? b : c;
  const isNeutral = op === 'all' ? isTrue : op === 'any' || op === 'sum' ? isFalse : () => false;
  const args = given.filter((arg) => !isNeutral(arg));
  const [lo, hi] = resultBounds(op, args);
  if (lo === hi) return constant(lo);
  const [only] = args.length === 1 && op !== 'not' ? args : [];
  if (only && (op === 'sum' || (only.lo >= 0n && only.hi <= 1n))) return only;
  const depth = 1 + args.reduce((deepest, arg) => Math.max(deepest, arg.depth), 0);
  if (depth > maxDepth) {
    throw new DeclarationError(
      `An expression may be ${maxDepth} operations deep. Give many terms to one sum(), all() or any().`,
    );
  }
  return { op, args, lo, hi, slot: -1, depth };
}

export function substitute(nodes: readonly Node[], known: ReadonlyMap<Node, bigint>): Node[] {
  const replace = bottomUp<Node>((node, args) => {
    const value = known.get(node);
    if (value !== undefined) return constant(value);
    return args.every((arg, at) => arg === node.args[at])
      ? node
      : operation(node.op as Operator, ...args);
  });
  return nodes.map(replace);
}
