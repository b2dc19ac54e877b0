import { bottomUp, isConstant, type Node } from '../node.js';
import { type Domain, domainWhere, sizeOf, valuesIn } from './domain.js';
import type { Odds } from './odds.js';
import type { Group } from './sampler.js';

const maxOffsets = 256n;

/** A variable is a multiple of `step`, plus one of the offsets. */
export interface Stride {
  readonly step: bigint;
  readonly offsets: readonly bigint[];
}

/** The values `offset + step * n`, for n from `lo` to `hi`. */
export type Run = Odds[number] & { readonly offset: bigint };

export const everyValue: Stride = { step: 1n, offsets: [0n] };

/** What the node divides a variable by, if it takes a remainder or the low bits of one. */
function stepOf({ op, args: [variable, by] }: Node): bigint {
  if (variable?.op !== 'variable' || !by || !isConstant(by)) return 0n;
  if (op === 'and') return (by.lo & (by.lo + 1n)) === 0n ? by.lo + 1n : 0n;
  return op === 'rem' ? by.lo : 0n;
}

function allowedFor(remainder: Node, condition: Node, { domains }: Group): Domain | undefined {
  const isEquated = condition.op === 'eq' && condition.args.includes(remainder);
  const other = isEquated ? condition.args.find((side) => side !== remainder) : undefined;
  return (other && domains.get(other)) ?? domainWhere(condition, remainder);
}

/** The sparsest stride that conditions like `a % 1000 < 3` or `a[7:0] == 0` give each variable. */
export function stridesOf(group: Group): Map<Node, Stride> {
  const strides = new Map<Node, Stride>();
  for (const condition of group.conditions) {
    bottomUp((remainder) => {
      const [step, [variable]] = [stepOf(remainder), remainder.args];
      const allowed = step > 1n ? allowedFor(remainder, condition, group) : undefined;
      if (!variable || !allowed || sizeOf(allowed) > maxOffsets) return;
      const offsets = [...new Set(valuesIn(allowed).map((at) => ((at % step) + step) % step))];
      const best = strides.get(variable) ?? everyValue;
      if (step * BigInt(best.offsets.length) > best.step * BigInt(offsets.length))
        strides.set(variable, { step, offsets });
    })(condition);
  }
  return strides;
}

/** The odds of the values that are on the stride. */
export function runsOf(odds: Odds, { step, offsets }: Stride): Run[] {
  const stepsWithin = (distance: bigint): bigint =>
    distance / step - (distance % step < 0n ? 1n : 0n);
  return offsets
    .flatMap((offset) =>
      odds.map(({ lo, hi, logWeight }) => ({
        lo: -stepsWithin(offset - lo),
        hi: stepsWithin(hi - offset),
        logWeight,
        offset,
      })),
    )
    .filter(({ lo, hi }) => lo <= hi);
}
