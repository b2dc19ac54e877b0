import { Decimal } from 'decimal.js';
import type { Primitive, Term } from './term.js';

/** Digits at the end of a result that rounding may have spoilt. */
const noiseDigits = 6;

type Operation = (a: Decimal, b: Decimal) => Decimal;

/** The series of the sine, from the power 1, or of the cosine, from 0. It suits a small angle. */
function waveSeries(angle: Decimal, firstPower: 0 | 1): Decimal {
  let term = angle.pow(firstPower);
  let total = term;
  for (let power = firstPower + 2; ; power += 2) {
    term = term
      .times(angle)
      .times(angle)
      .div(power * (1 - power));
    if (total.plus(term).eq(total)) return total;
    total = total.plus(term);
  }
}

/** Evaluates terms to a fixed number of decimal digits. A pole or an undefined value gives NaN. */
export class PreciseEvaluator {
  readonly Number: Decimal.Constructor;
  readonly #pi: Decimal;
  readonly #noise: Decimal;
  readonly #operations: Record<Primitive, Operation>;

  constructor(digits: number) {
    const D = Decimal.clone({ precision: digits });
    this.Number = D;
    this.#pi = D.acos(-1);
    this.#noise = D.pow(10, noiseDigits - digits);
    // Snapping makes sin(pi) zero and floor(x / 3 * 3) equal x, as in exact arithmetic.
    const snap = (value: Decimal, scale: Decimal): Decimal =>
      value.abs().lt(scale.abs().times(this.#noise)) ? new D(0) : value;
    const whole = (a: Decimal): Decimal => (snap(a.minus(a.round()), a).isZero() ? a.round() : a);
    const quarterTurn = Decimal.clone({ precision: digits + 40 }).acos(0);
    const wave =
      (name: 'sin' | 'cos'): Operation =>
      (a) => {
        // decimal.js takes very long over arguments that no table has a use for.
        if (a.e > 30) return new D(NaN);
        // Next to a crest or a zero, where poles are looked for, a few terms do far sooner.
        const quarters = a.div(quarterTurn).round();
        const rest = new D(quarterTurn.times(quarters).minus(a).neg());
        if (a.e > 9 || rest.abs().gt(1e-6)) return snap(a[name](), a);
        const phase = ((quarters.toNumber() % 4) + (name === 'cos' ? 5 : 4)) % 4;
        const near = waveSeries(rest, phase % 2 === 0 ? 1 : 0);
        return snap(phase < 2 ? near : near.neg(), a);
      };
    this.#operations = {
      add: (a, b) => snap(a.plus(b), a),
      subtract: (a, b) => snap(a.minus(b), a),
      multiply: (a, b) => a.times(b),
      divide: (a, b) => a.div(b),
      pow: (a, b) => a.pow(whole(b)),
      atan2: (a, b) => D.atan2(a, b),
      min: (a, b) => D.min(a, b),
      max: (a, b) => D.max(a, b),
      abs: (a) => a.abs(),
      sign: (a) => new D(D.sign(a)),
      floor: (a) => whole(a).floor(),
      sqrt: (a) => a.sqrt(),
      cbrt: (a) => a.cbrt(),
      exp: (a) => a.exp(),
      ln: (a) => whole(a).ln(),
      log2: (a) => whole(a).log(2),
      log10: (a) => whole(a).log(10),
      sin: wave('sin'),
      cos: wave('cos'),
      asin: (a) => whole(a).asin(),
      acos: (a) => whole(a).acos(),
      atan: (a) => a.atan(),
      tanh: (a) => {
        const decay = a.abs().times(-2).exp();
        return new D(1).minus(decay).div(decay.plus(1)).times(D.sign(a));
      },
      asinh: (a) => a.asinh(),
      acosh: (a) => whole(a).acosh(),
      atanh: (a) => whole(a).atanh(),
    };
  }

  evaluate(term: Term, x: Decimal): Decimal {
    switch (term.kind) {
      case 'x':
        return x;
      case 'pi':
        return this.#pi;
      case 'number':
        return new this.Number(term.digits);
      case 'if': {
        const condition = this.evaluate(term.args[0], x);
        return condition.isNaN()
          ? condition
          : this.evaluate(term.args[condition.isZero() ? 2 : 1], x);
      }
      case 'call': {
        const [a, b = a] = term.args.map((arg) => this.evaluate(arg, x)) as [Decimal, Decimal?];
        const value = a.isNaN() || b.isNaN() ? undefined : this.#operations[term.name](a, b);
        return value?.isFinite() ? value : new this.Number(NaN);
      }
    }
  }
}

const evaluators = new Map<number, PreciseEvaluator>();

export function preciseTo(digits: number): PreciseEvaluator {
  const evaluator = evaluators.get(digits) ?? new PreciseEvaluator(digits);
  evaluators.set(digits, evaluator);
  return evaluator;
}
