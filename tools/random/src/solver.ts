import { UnsatisfiableError } from './errors.js';
import { checkerOf } from './evaluate.js';
import { asStored, type Node, type Values, variablesOf } from './node.js';
import type { Rules } from './rules.js';
import type { Planner } from './solve/planner.js';
import type { Group, Sampler } from './solve/sampler.js';
import { type Roles, Stages } from './solve/stages.js';

/** The user's variables, without the helpers that `dist` adds, and those with a special role. */
export interface Declared extends Roles {
  readonly variables: readonly Node[];
}

export interface Solver {
  readonly sample: Sampler;
  /** Knows nothing of how the values were found. */
  readonly isSolution: (values: Values) => boolean;
}

function problemOf({ variables }: Declared, conditions: readonly Node[]): Group {
  const all = [...variables, ...conditions.flatMap(variablesOf)];
  return {
    domains: new Map(all.map((variable) => [variable, [[variable.lo, variable.hi]]])),
    conditions,
  };
}

/** Drops each constraint in turn, and leaves it out if the rest still conflict. */
async function minimalConflict(
  planner: Planner,
  declared: Declared,
  named: ReadonlyMap<string, Rules>,
): Promise<string[]> {
  let conflict = [...named.keys()];
  for (const name of named.keys()) {
    const rest = conflict.filter((other) => other !== name);
    const conditions = rest.flatMap((other) => named.get(other)?.hard ?? []);
    if (!(await planner.plan(problemOf(declared, conditions)))) conflict = rest;
  }
  return conflict;
}

/** Prepares to draw under these constraints. Among soft ones, the later wins. */
export async function solverFor(
  planner: Planner,
  declared: Declared,
  named: ReadonlyMap<string, Rules>,
): Promise<Solver> {
  const rules = [...named.values()];
  const conditions = rules.flatMap(({ hard }) => hard);
  for (const wish of rules.flatMap(({ soft }) => soft).reverse()) {
    if (await planner.plan(problemOf(declared, [...conditions, wish]))) conditions.push(wish);
  }
  const sample = await planner.plan(problemOf(declared, conditions), new Stages(declared, named));
  if (!sample) throw new UnsatisfiableError(await minimalConflict(planner, declared, named));

  const holds = checkerOf(conditions);
  const bounds = declared.variables.map((variable) => ({
    slot: variable.slot,
    lo: asStored(variable, variable.lo),
    hi: asStored(variable, variable.hi),
  }));
  const isInBounds = (values: Values): boolean =>
    bounds.every(({ slot, lo, hi }) => (values[slot] ?? NaN) >= lo && (values[slot] ?? NaN) <= hi);
  return { sample, isSolution: (values) => isInBounds(values) && holds(values) };
}
