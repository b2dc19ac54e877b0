import { DeclarationError } from './errors.js';
import { boundsOf, type Expression, nodeOf, not, type Operand, type Range } from './expression.js';
import { noteBuilt } from './mistakes/record.js';
import { isConstant, type Node, variablesOf } from './node.js';

/** Values with a weight for each one, like `:=`, or one to share among them, like `:/`. */
export type Weighted<Member extends string = never> =
  | { readonly values: Range<Member>; readonly each: number }
  | { readonly values: Range<Member>; readonly shared: number };

export interface WeightedRange {
  readonly lo: bigint;
  readonly hi: bigint;
  /** Of the whole range. */
  readonly weight: number;
}

export type Directive =
  | { readonly kind: 'soft'; readonly body: Constraint }
  | { readonly kind: 'when'; readonly condition: Operand; readonly body: Constraint }
  | {
      readonly kind: 'dist';
      readonly subject: Expression<string>;
      readonly ranges: readonly WeightedRange[];
    }
  | { readonly kind: 'order'; readonly first: readonly Node[]; readonly then: readonly Node[] };

/** A condition that must hold, one of the forms below, or any nesting of lists of them. */
export type Constraint = Expression<string> | Directive | readonly Constraint[];

/** Holds unless it conflicts with the hard constraints or with a later soft one. */
export function soft(body: Constraint): Constraint {
  return noteBuilt({ kind: 'soft', body }, 'soft()', [body]);
}

/** `condition -> then`, or with `otherwise`, `if (condition) then else otherwise`. */
export function when(condition: Operand, then: Constraint, otherwise: Constraint = []): Constraint {
  const branch = (test: Operand, body: Constraint): Constraint =>
    noteBuilt({ kind: 'when', condition: test, body }, 'when()', [test, body]);
  return [branch(condition, then), branch(not(condition), otherwise)];
}

/** Confines a value to the listed ones, and draws it by their weights. */
export function dist<Member extends string>(
  subject: Expression<Member>,
  items: readonly Weighted<NoInfer<Member>>[],
): Constraint {
  const ranges = items.map((item) => {
    const [lo, hi] = boundsOf(item.values).map((bound) => nodeOf(bound, subject.members)) as [
      Node,
      Node,
    ];
    if ('each' in item && 'shared' in item)
      throw new DeclarationError('An item of a dist has either `each` or `shared`, not both');
    const weight = 'each' in item ? item.each * Number(hi.lo - lo.lo + 1n) : item.shared;
    if (
      !isConstant(lo) ||
      !isConstant(hi) ||
      lo.lo > hi.lo ||
      !(weight >= 0 && weight < Infinity)
    ) {
      throw new DeclarationError(
        'Each item of a dist needs constant values, lowest first, and a weight of 0 or more',
      );
    }
    return { lo: lo.lo, hi: hi.lo, weight };
  });
  const weighted = ranges.filter(({ weight }) => weight > 0);
  return noteBuilt({ kind: 'dist', subject, ranges: weighted }, 'dist()', [subject]);
}

/** Draws `first` evenly over the values that leave a solution, and only then `then`. */
export function solveBefore(
  first: Expression<string> | readonly Expression<string>[],
  then: Expression<string> | readonly Expression<string>[],
  ...extra: readonly never[]
): Constraint {
  if (extra.length > 0) {
    throw new DeclarationError(
      'solveBefore takes two arguments. Write solveBefore(a, [b, c]), or [solveBefore(a, b), solveBefore(b, c)].',
    );
  }
  const variables = (given: typeof first): Node[] =>
    [given].flat().flatMap(({ node }) => variablesOf(node));
  const order = { kind: 'order', first: variables(first), then: variables(then) } as const;
  return noteBuilt(order, 'solveBefore()', [first, then]);
}
