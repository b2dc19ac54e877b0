import type { Constraint, Directive, WeightedRange } from './constraint.js';
import { DeclarationError } from './errors.js';
import { all, any, Expression, not } from './expression.js';
import { spellings } from './mistakes/spellings.js';
import { bottomUp, isConstant, isFalse, type Node, variablesOf } from './node.js';
import { spanOf } from './operation.js';
import type { Allocate } from './types.js';

export interface Weights {
  readonly variable: Node;
  readonly ranges: readonly WeightedRange[];
  /** The variables of the dist's subject. */
  readonly subjects: readonly Node[];
}

/** A constraint taken apart. */
export interface Rules {
  readonly hard: Node[];
  readonly soft: Node[];
  readonly weights: Weights[];
  readonly orders: [first: Node, then: Node][];
}

export function rulesOf(constraint: Constraint, name: string, allocate: Allocate): Rules {
  const rules: Rules = { hard: [], soft: [], weights: [], orders: [] };
  const order = (first: readonly Node[], then: readonly Node[]): void => {
    for (const earlier of first) for (const later of then) rules.orders.push([earlier, later]);
  };
  const add = (item: Constraint, guard: Expression, into: Node[]): void => {
    if (item instanceof Expression) {
      into.push(any(not(guard), item).node);
    } else if (Array.isArray(item)) {
      for (const part of item as Constraint[]) add(part, guard, into);
    } else {
      addDirective(item as Directive | undefined, guard, into);
    }
  };
  const addDirective = (item: Directive | undefined, guard: Expression, into: Node[]): void => {
    switch (item?.kind) {
      case 'soft':
        return add(item.body, guard, rules.soft);
      case 'when':
        return add(item.body, all(guard, item.condition), into);
      case 'order':
        return order(item.first, item.then);
      case 'dist':
        return addDist(item, guard, into);
      default:
        throw new DeclarationError(
          (item as unknown) === undefined
            ? `Constraint ${name} gave something that is not a constraint: undefined. A function with a { block } must return its conditions, as in { return [a.gt(1), a.lt(9)]; }`
            : `Constraint ${name} gave something that is not a constraint.\n${spellings}`,
        );
    }
  };
  const addDist = (
    { subject, ranges }: Extract<Directive, { kind: 'dist' }>,
    guard: Expression,
    into: Node[],
  ): void => {
    const inRanges = (value: Expression<string>): Expression =>
      value.inside(...ranges.map(({ lo, hi }) => [lo, hi] as const));
    const subjects = variablesOf(subject.node);
    if (ranges.length === 0 || isFalse(guard.node)) return add(inRanges(subject), guard, into);
    if (subject.node.op === 'variable' && isConstant(guard.node) && into === rules.hard) {
      rules.weights.push({ variable: subject.node, ranges, subjects });
      return add(inRanges(subject), guard, into);
    }
    // The weights go to a variable of their own, which the subject equals where they apply.
    const drawn = new Expression(allocate(...spanOf(ranges.flatMap(({ lo, hi }) => [lo, hi]))));
    rules.weights.push({ variable: drawn.node, ranges, subjects });
    rules.hard.push(inRanges(drawn).node);
    const tested = variablesOf(guard.node);
    const first = tested.filter((variable) => !subjects.includes(variable));
    order(first, [drawn.node]);
    if (first.length < tested.length) {
      // The subject cannot be drawn before its own weights, so the condition is drawn as a whole.
      const applies = new Expression(allocate(0n, 1n));
      rules.hard.push(applies.eq(guard).node);
      order(first, [applies.node]);
      order([applies.node], [drawn.node]);
    }
    add(all(inRanges(subject), subject.eq(drawn)), guard, into);
  };
  add(constraint, all(), rules.hard);
  return rules;
}

/** A cache key: the same for rules that were built in the same way. */
export function keyOf({ hard, soft, weights, orders }: Rules): string {
  const parts: string[] = [];
  const number = bottomUp<number>(({ op, slot, lo, hi }, args) =>
    parts.push(`${op} ${slot} ${lo} ${hi} ${args.join()}`),
  );
  const ranges = weights.map(({ variable, ranges: items }) => [
    number(variable),
    items.map(({ lo, hi, weight }) => `${lo} ${hi} ${weight}`),
  ]);
  return JSON.stringify([
    hard.map(number),
    soft.map(number),
    ranges,
    orders.map((pair) => pair.map(number)),
    parts,
  ]);
}
