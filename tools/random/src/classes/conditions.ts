// Conditions have three values, as in Verilog: a division by zero, or an index out of range, is
// neither true nor false. `||` and `&&` may still be decided by their other side.
import { constant, isFalse, isTrue, type Node } from '../node.js';
import type { Scope } from './scope.js';
import { GuardableError, NoRoomError } from './terms.js';
import { all, any, not, ONE, ZERO } from './widths.js';

export interface Outcome {
  readonly value: Node;
  /** Where this does not hold, the value means nothing. */
  readonly defined: Node;
  readonly error?: GuardableError;
}

/** Evaluates without adding to what the scope needs. There is no value after an error. */
export function apart<Value>(
  scope: Scope,
  evaluate: () => Value,
): { value?: Value; defined: Node; error?: GuardableError } {
  const outer = scope.needs;
  scope.needs = [];
  try {
    const value = evaluate();
    return { value, defined: scope.needs.length > 0 ? all(scope.needs) : ONE };
  } catch (error) {
    if (error instanceof GuardableError) return { defined: ZERO, error };
    throw error;
  } finally {
    scope.needs = outer;
  }
}

export function attempt(scope: Scope, evaluate: () => Node): Outcome {
  const { value = ZERO, defined, error } = apart(scope, evaluate);
  return { value, defined, error: error instanceof NoRoomError ? undefined : error };
}

/** Whether any of the conditions is true. Those after one that surely is are not looked at. */
export function anyOf(scope: Scope, conditions: readonly (() => Node)[]): Node {
  const outcomes: Outcome[] = [];
  for (const condition of conditions) {
    const outcome = attempt(scope, condition);
    if (isTrue(outcome.value) && isTrue(outcome.defined)) return ONE;
    outcomes.push(outcome);
  }
  for (const { error } of outcomes) if (error) throw error;
  if (!outcomes.every(({ defined }) => isTrue(defined))) {
    const decided = outcomes.map(({ value, defined }) => all([defined, value]));
    scope.needs.push(any([all(outcomes.map(({ defined }) => defined)), ...decided]));
  }
  return any(outcomes.map(({ value }) => value));
}

export function allOf(scope: Scope, conditions: readonly (() => Node)[]): Node {
  const opposite = anyOf(
    scope,
    conditions.map((condition) => () => not(condition())),
  );
  // As a conjunction, each part can be solved apart.
  return opposite.op === 'any' ? all(opposite.args.map(not)) : not(opposite);
}

/** A constraint holds only where it is true. */
export function holds(scope: Scope, condition: () => Node): Node {
  const { value, defined, error } = attempt(scope, condition);
  if (error) throw error;
  return isFalse(defined) ? constant(0n) : all([defined, value]);
}
