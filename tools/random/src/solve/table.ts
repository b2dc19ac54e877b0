import type { Node, Values } from '../node.js';
import { logWeightAt, pickerOf } from './odds.js';
import type { Random } from './random.js';
import { type Group, isWeighted, type Method, type Sampler } from './sampler.js';

/** Values for some variables, in the form that `Values` holds. */
export type Row = ArrayLike<number | bigint>;

/** Sets the variables from one of the rows, picked by the group's weights. */
export function rowDrawerOf(
  group: Group,
  variables: readonly Node[],
  rows: readonly Row[],
): (values: Values, random: Random) => void {
  const logWeightOf = (row: Row): number =>
    variables.reduce((total, variable, at) => {
      const odds = group.weights?.get(variable);
      return odds ? total + logWeightAt(odds, row[at] ?? 0) : total;
    }, 0);
  const pick = isWeighted(group)
    ? pickerOf(rows, logWeightOf)
    : (random: Random) => rows[random.below(rows.length)] ?? [];
  return (values, random) => {
    const row = pick(random);
    variables.forEach(({ slot }, at) => (values[slot] = row[at] ?? NaN));
  };
}

/** Draws from a list of all the values that the variables can take together. */
export function byTable(
  group: Group,
  variables: readonly Node[],
  rows: readonly Row[],
  method: Method,
): Sampler | 'unsatisfiable' {
  if (rows.length === 0) return 'unsatisfiable';
  const draw = rowDrawerOf(group, variables, rows);
  return ({ values, random, methods }) => {
    methods.add(method);
    draw(values, random);
    return undefined;
  };
}
