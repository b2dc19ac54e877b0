import type { Decimal } from 'decimal.js';
import { FastFormula } from './fast.js';
import { hazardsOf, withZeroFor } from './hazards.js';
import { preciseTo } from './precise.js';
import type { Term } from './term.js';
import { lowPoints, mayVanish, samples, sharpen } from './zeros.js';

/** Close to a zero of `term`, at which the formula may be infinite. */
interface Suspect {
  readonly x: number;
  readonly term: Term;
}

/**
 * Distances from a suspect, as powers of ten of the range. The second set serves where so many
 * digits cancel that the first shows only noise.
 */
const approaches = [
  [-36, -44, -52, -60],
  [-10, -13, -16, -19],
];
/** High precision is slow, so later suspects must show their growth in doubles too. */
const maxThoroughChecks = 100;

function suspectsOf(formula: Term, from: number, to: number): Suspect[] {
  const suspects = hazardsOf(formula).flatMap(({ term: hazard, inner }) => {
    const fast = new FastFormula(hazard);
    return [hazard, ...inner].flatMap((term) =>
      [...lowPoints(new FastFormula(term), from, to)]
        .filter((x) => mayVanish(fast, x, to - from))
        .map((x) => ({ x, term })),
    );
  });
  return suspects.sort((a, b) => a.x - b.x);
}

/** How each change of the formula along the points compares with the last. Undefined if noise. */
function growthAlong(formula: Term, points: readonly Decimal[]): number[] | undefined {
  const changesAt = (digits: number): Decimal[] => {
    const evaluator = preciseTo(digits);
    const values = points.map((x) => evaluator.evaluate(formula, new evaluator.Number(x)));
    return values.slice(1).map((value, index) => value.minus(values[index] ?? NaN));
  };
  const changes = changesAt(160);
  if (changes.some((change) => change.isNaN())) return undefined;
  const growth = changes.slice(1).map((change, at) => change.div(changes[at] ?? NaN).toNumber());
  const isSure = changesAt(200).every((change, at) =>
    change
      .minus(changes[at] ?? NaN)
      .abs()
      .lte(change.abs().div(100)),
  );
  return isSure ? growth : undefined;
}

/** Towards a pole the changes keep up, even a logarithm's. Towards a peak or a hole they die away. */
function isUnbounded(formula: Term, { term }: Suspect, root: Decimal, reach: number): boolean {
  const x = root.toNumber();
  for (const powers of approaches) {
    const points = powers.map((power) => root.plus(reach * 10 ** power));
    const [first, second] = growthAlong(formula, points) ?? [];
    if (first === undefined || second === undefined) continue;
    if (Math.abs(first) > 50 && Math.abs(second) > 50) return true;
    if (first > 0.99 && Math.abs(second / first - 1) < 0.1) return true;
    // The changes of ln(-ln(x)) shrink as slowly as those of x^0.01, which has a limit.
    const isSlow = first > 0.3 && second > 0.3;
    return isSlow && Math.abs(new FastFormula(withZeroFor(formula, term)).at(x)) === Infinity;
  }
  // Nothing can be computed so close to the pole of exp(1/x).
  return Math.abs(new FastFormula(formula).at(x + reach * 1e-9)) === Infinity;
}

/** The first pole from `from` to below `to`, which may well lie between two inputs. */
export function findPole(formula: Term, from: number, to: number): number | undefined {
  const width = to - from;
  const step = width / samples;
  const fast = new FastFormula(formula);
  const growsInDoubles = (x: number): boolean =>
    [-step, step].some(
      (side) =>
        !(Math.abs(fast.at(x + side * 1e-7)) <= Math.abs(fast.at(x + side * 1e-3)) * 1.2 + 1e-6),
    );
  const rounding = Math.abs(from) * 2 ** -51;

  for (const [index, suspect] of suspectsOf(formula, from, to).entries()) {
    if (index >= maxThoroughChecks && !growsInDoubles(suspect.x)) continue;
    const root = sharpen(suspect.term, suspect.x, width);
    const x = root.toNumber();
    // The range leaves out its end, which may have been typed with a last digit rounded up.
    if (x < from - rounding || x > to - step * 1e-6) continue;
    const sides = x > from + rounding ? [-width, width] : [width];
    if (sides.some((reach) => isUnbounded(formula, suspect, root, reach))) return x;
  }
  return undefined;
}
