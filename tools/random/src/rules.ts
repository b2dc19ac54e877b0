import type { Constraint, Directive, WeightedRange } from './constraint.js';
import { DeclarationError } from './errors.js';
import { all, any, Expression, not } from './expression.js';
import { bottomUp, isConstant, type Node, variablesOf } from './node.js';
import type { Allocate } from './types.js';

/** A constraint taken apart. */
export interface Rules {
  readonly hard: Node[];
  readonly soft: Node[];
  readonly weights: [variable: Node, ranges: readonly WeightedRange[]][];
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
      case 'dist': {
        const { subject, ranges } = item;
        const inRanges = (value: Expression<string>): Expression =>
          value.inside(...ranges.map(({ lo, hi }) => [lo, hi] as const));
        add(inRanges(subject), guard, into);
        if (subject.node.op === 'variable' && isConstant(guard.node) && into === rules.hard) {
          if (guard.node.lo !== 0n) rules.weights.push([subject.node, ranges]);
          return;
        }
        // The weights go to a variable of their own, which the subject equals where they apply.
        const drawn = new Expression(allocate(subject.node.lo, subject.node.hi));
        rules.weights.push([drawn.node, ranges]);
        order(variablesOf(guard.node), [drawn.node]);
        return add(subject.eq(drawn), guard, into);
      }
      default:
        throw new DeclarationError(
          `Constraint ${name} gave something that is not a constraint. Use eq(), all() and when(), not ===, && or if.`,
        );
    }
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
  const ranges = weights.map(([variable, items]) => [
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
