import { Decimal } from 'decimal.js';
import { type Primitive, type Term, usesX } from './term.js';

/** A function in doubles that says, after each call, how far from the truth its result may be. */
export interface BoundedFunction {
  at(x: number): number;
  /** 0 if the last result was exact; Infinity or NaN if nothing is known of it. */
  readonly error: number;
}

type Step = (x: number) => number;
/** Takes each operand with the bound on its error, and leaves the result's bound in `error`. */
type Operation = (a: number, errorA: number, b: number, errorB: number) => number;

/** Four units in the last place: above any rounding, and above V8's elementary functions. */
const roundoff = 2 ** -50;
/** An operand less certain than this could hide a whole wave between its bounds. */
const widestInterval = 1e-3;

type Native = (a: number, b: number) => number;
/** `Math` has all the other primitives under the same names. */
const natives: Record<
  Exclude<Primitive, 'add' | 'subtract' | 'multiply' | 'divide' | 'ln'>,
  Native
> = Math;

const exactFunctions: readonly Primitive[] = ['min', 'max', 'abs', 'sign', 'floor'];

/** What rounding took from a × b, by Dekker's method. Knowing when it is 0 settles exact ties. */
function productError(a: number, b: number): number {
  const split = 2 ** 27 + 1;
  const [scaledA, scaledB] = [a * split, b * split];
  const [highA, highB] = [scaledA - (scaledA - a), scaledB - (scaledB - b)];
  const [lowA, lowB] = [a - highA, b - highB];
  return Math.abs(highA * highB - a * b + highA * lowB + lowA * highB + lowA * lowB);
}

/** What rounding took from a + b, by Knuth's method. */
function sumError(a: number, b: number): number {
  const part = a + b - a;
  return Math.abs(a - (a + b - part) + (b - part));
}

/** Evaluates a term with a running bound on its error. */
export class FastFormula implements BoundedFunction {
  error = 0;
  readonly at: Step;

  constructor(term: Term) {
    this.at = this.#compile(term);
  }

  #constant(value: number, error: number): Step {
    return () => {
      this.error = error;
      return value;
    };
  }

  #compile(term: Term): Step {
    switch (term.kind) {
      case 'x':
        return (x) => {
          this.error = 0;
          return x;
        };
      case 'pi':
        return this.#constant(Math.PI, Math.PI * roundoff);
      case 'number': {
        const value = Number(term.digits);
        const isExact =
          Number.isFinite(value) && new Decimal(term.digits).eq(value.toPrecision(100));
        return this.#constant(value, isExact ? 0 : Math.abs(value) * roundoff + Number.MIN_VALUE);
      }
      case 'if': {
        const [test, then, otherwise] = term.args.map((arg) => this.#compile(arg)) as [
          Step,
          Step,
          Step,
        ];
        return (x) => {
          const condition = test(x);
          const isSure = this.error === 0 || Math.abs(condition) > this.error;
          const value = condition === 0 ? otherwise(x) : then(x);
          if (!isSure || Number.isNaN(condition)) this.error = Infinity;
          return value;
        };
      }
      case 'call': {
        const step = this.#call(term.name, term.args);
        return usesX(term) ? step : this.#constant(step(0), this.error);
      }
    }
  }

  #call(name: Primitive, args: readonly Term[]): Step {
    const [first, second = this.#constant(0, 0)] = args.map((arg) => this.#compile(arg)) as [
      Step,
      Step?,
    ];
    const operate = this.#operation(name);
    return (x) => {
      const a = first(x);
      const errorA = this.error;
      const b = second(x);
      const value = operate(a, errorA, b, this.error);
      // An infinity on the way may be a pole, or only a number too large for a double.
      if (!Number.isFinite(value)) this.error = Infinity;
      return value;
    };
  }

  #operation(name: Primitive): Operation {
    switch (name) {
      case 'add':
      case 'subtract': {
        const sign = name === 'add' ? 1 : -1;
        return (a, errorA, b, errorB) => {
          this.error = errorA + errorB + sumError(a, sign * b);
          return a + sign * b;
        };
      }
      case 'multiply':
        return (a, errorA, b, errorB) => {
          this.error =
            Math.abs(a) * errorB + Math.abs(b) * errorA + errorA * errorB + productError(a, b);
          return a * b;
        };
      case 'divide':
        return (a, errorA, b, errorB) => {
          const quotient = a / b;
          const isExact = quotient * b === a && productError(quotient, b) === 0;
          const inherited =
            (errorA + Math.abs(quotient) * errorB) / Math.max(0, Math.abs(b) - errorB);
          this.error = inherited + (isExact ? 0 : Math.abs(quotient) * roundoff);
          return quotient;
        };
      default:
        return this.#byItsBounds(name, name === 'ln' ? Math.log : natives[name]);
    }
  }

  /** Bounds any function by its values where the operands are furthest off. */
  #byItsBounds(name: Primitive, native: Native): Operation {
    const rounds = !exactFunctions.includes(name);
    return (a, errorA, b, errorB) => {
      const value = native(a, b);
      const isSquare = name === 'pow' && b === 2 && productError(a, a) === 0 && value === a * a;
      let error = rounds && !isSquare ? Math.abs(value) * roundoff + Number.MIN_VALUE : 0;
      if (errorA !== 0) {
        const reach = errorA + Math.abs(a) * roundoff;
        error += Math.max(
          Math.abs(native(a - reach, b) - value),
          Math.abs(native(a + reach, b) - value),
        );
      }
      if (errorB !== 0) {
        const reach = errorB + Math.abs(b) * roundoff;
        error += Math.max(
          Math.abs(native(a, b - reach) - value),
          Math.abs(native(a, b + reach) - value),
        );
      }
      this.error = errorA + errorB < widestInterval ? error : Infinity;
      return value;
    };
  }
}
