import type { Decimal } from 'decimal.js';
import { LutError } from './errors.js';
import { type BoundedFunction, FastFormula } from './formula/fast.js';
import { preciseTo } from './formula/precise.js';
import type { Term } from './formula/term.js';
import { limits, type Spec } from './request.js';

/** A value that still looks like a tie at this many digits is one. */
const mostDigits = 400;
/** Errors are reported to this many ulps, and nothing closer to an integer counts as off it. */
export const resolution = 2 ** -12;

export function undefinedAt(spec: Spec, x: number): LutError {
  const place = Number(x.toPrecision(12));
  return new LutError(
    `${spec.text} has a pole or is undefined at x = ${place}, which is in the range`,
  );
}

/** Rounds f(x)·2^outFrac correctly: in doubles where they can decide, and else in high precision. */
export class Rounder {
  /** After `round`: the true value minus the result. */
  residual = 0;
  readonly #spec: Spec;
  readonly #fast: BoundedFunction;
  readonly #step: number;
  readonly #scale: number;

  constructor(spec: Spec) {
    const { formula, inFrac, outFrac } = spec;
    this.#spec = spec;
    this.#fast =
      typeof formula === 'function'
        ? { at: (x) => formula(x), error: 0 }
        : new FastFormula(formula.term);
    this.#step = 2 ** -inFrac;
    this.#scale = 2 ** outFrac;
  }

  /** A number is exact, however large. */
  round(input: number): number | bigint {
    const x = input * this.#step;
    const result = this.#fast.at(x);
    const value = result * this.#scale;
    const error = this.#fast.error * this.#scale;
    const below = Math.floor(Math.abs(value));
    const fraction = Math.abs(value) - below;
    if (Number.isFinite(result) && Math.abs(value) < 2 ** limits.outputBits) {
      if (error === 0 || (error < resolution / 2 && Math.abs(fraction - 0.5) > 2 * error)) {
        // Adding 0 turns -0 into 0.
        const nearest = Math.sign(value) * (fraction < 0.5 ? below : below + 1) + 0;
        this.residual = value - nearest;
        return nearest;
      }
    }
    const { formula } = this.#spec;
    if (typeof formula !== 'function') return this.#roundPrecisely(formula.term, input);
    throw Number.isFinite(result) ? this.#tooLarge(x) : undefinedAt(this.#spec, x);
  }

  #tooLarge(x: number): LutError {
    return new LutError(
      `At x = ${x}, the output needs over ${limits.outputBits} bits, which is the limit`,
    );
  }

  /** Doubles the precision until two results agree on which side of a tie the value lies. */
  #roundPrecisely(term: Term, input: number): bigint {
    const { inFrac, outFrac } = this.#spec;
    const x = input * this.#step;
    const at = (digits: number): Decimal => {
      const evaluator = preciseTo(digits);
      const { Number: D } = evaluator;
      return evaluator.evaluate(term, D.pow(2, -inFrac).times(input)).times(D.pow(2, outFrac));
    };
    let digits = 25;
    for (let rough = at(digits); ;) {
      digits *= 2;
      const value = at(digits);
      const isLast = digits >= mostDigits;
      if (value.isNaN() && isLast) throw undefinedAt(this.#spec, x);
      const doubt = value
        .minus(rough)
        .abs()
        .plus(value.abs().times(`1e${3 - digits / 2}`));
      if (
        value
          .abs()
          .minus(doubt)
          .gt(2 ** limits.outputBits)
      )
        throw this.#tooLarge(x);
      const fromTie = value.abs().minus(value.abs().floor()).minus(0.5).abs();
      if (doubt.lt(resolution / 2) && (fromTie.gt(doubt) || isLast)) {
        const nearest = fromTie.gt(doubt) ? value.round() : value.abs().ceil().times(value.s);
        this.residual = value.minus(nearest).toNumber();
        return BigInt(nearest.toFixed());
      }
      if (isLast) throw undefinedAt(this.#spec, x);
      rough = value;
    }
  }
}
