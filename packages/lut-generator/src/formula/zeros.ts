import type { Decimal } from 'decimal.js';
import type { FastFormula } from './fast.js';
import { preciseTo } from './precise.js';
import type { Term } from './term.js';

export const samples = 2 ** 14;
const goldenPart = (3 - Math.sqrt(5)) / 2;
/** Either search comes down to neighbouring doubles in this many steps. */
const searchSteps = 80;

function bisect(term: FastFormula, start: number, end: number): number {
  let [low, high] = [start, end];
  const sign = Math.sign(term.at(low));
  for (let step = 0; step < searchSteps; step++) {
    const middle = (low + high) / 2;
    if (Math.sign(term.at(middle)) === sign) low = middle;
    else high = middle;
  }
  return high;
}

function sizeOf(value: number): number {
  return Number.isNaN(value) ? Infinity : Math.abs(value);
}

/** A golden-section search, from a point at which the term is no larger than at either end. */
function lowestPoint(term: FastFormula, start: number, guess: number, end: number): number {
  let [low, best, high, least] = [start, guess, end, sizeOf(term.at(guess))];
  for (let step = 0; step < searchSteps; step++) {
    const probe = best + goldenPart * (high - best > best - low ? high - best : low - best);
    const size = sizeOf(term.at(probe));
    const beaten = size < least ? best : probe;
    if (size < least) [best, least] = [probe, size];
    if (beaten < best) low = beaten;
    else if (beaten > best) high = beaten;
  }
  return best;
}

/** Where a term changes sign, and where it comes closest to zero without doing so. */
export function* lowPoints(term: FastFormula, from: number, to: number): Generator<number> {
  const xAt = (sample: number): number =>
    from + ((to - from) * Math.max(0, Math.min(samples, sample))) / samples;
  const values = Float64Array.from({ length: samples + 1 }, (_, sample) => term.at(xAt(sample)));
  for (const [sample, value] of values.entries()) {
    const [before = NaN, after = NaN] = [values[sample - 1], values[sample + 1]];
    const crosses = (other: number): boolean => Math.sign(value) * Math.sign(other) < 0;
    const [size, left, right] = [sizeOf(value), sizeOf(before), sizeOf(after)];
    if (crosses(after)) yield bisect(term, xAt(sample), xAt(sample + 1));
    else if (size <= Math.min(left, right) && size < Math.max(left, right) && !crosses(before))
      yield lowestPoint(term, xAt(sample - 1), xAt(sample), xAt(sample + 1));
  }
}

/** Whether doubles cannot tell the term from zero at or next to x. */
export function mayVanish(term: FastFormula, x: number, width: number): boolean {
  const gap = Math.max(Math.abs(x), width / samples) * 2 ** -50;
  const values = [x - gap, x + gap, x].map((near) => term.at(near));
  const [least, most] = [Math.min(...values.map(sizeOf)), Math.max(...values.map(sizeOf))];
  return least < Infinity && !(least > 16 * (term.error + most - least));
}

/**
 * A zero near x, to 70 digits of `width`. Schröder's iteration is as quick at a zero of any order as
 * Newton's is at a simple one. If there is no zero, the result is some point near the minimum.
 */
export function sharpen(term: Term, x: number, width: number): Decimal {
  const evaluator = preciseTo(240);
  const { Number: D } = evaluator;
  const [delta, close] = [new D(width).times('1e-85'), new D(width).times('1e-70')];
  let root = new D(x);
  let limit = new D(width).div(samples / 4);
  for (let count = 0; count < 12 && limit.gt(close); count++) {
    const at = (offset: number): Decimal =>
      evaluator.evaluate(term, root.plus(delta.times(offset)));
    const [before, value, after] = [at(-1), at(0), at(1)];
    const slope = after.minus(before).div(2);
    const bend = after.minus(value).minus(value.minus(before));
    const step = delta.times(value.times(slope)).div(slope.pow(2).minus(value.times(bend)));
    if (!step.abs().lt(limit)) break;
    [root, limit] = [root.minus(step), step.abs()];
  }
  return root.abs().lt(close) ? new D(0) : root;
}
