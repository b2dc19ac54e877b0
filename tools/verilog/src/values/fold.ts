// Verilog's arithmetic on constants. Operands have the width of the result unless said otherwise.
import { type Constant, constant, unknowns } from './vector.js';

export type Arithmetic = 'add' | 'sub' | 'mul' | 'div' | 'mod';

const numberOf = ({ width, value }: Constant, signed: boolean): bigint =>
  signed ? BigInt.asIntN(width, value) : value;

export function foldArithmetic(
  operation: Arithmetic,
  a: Constant,
  b: Constant,
  signed: boolean,
): Constant {
  const { width } = a;
  if (a.unknown || b.unknown) return unknowns(width);
  if (operation === 'add') return constant(width, a.value + b.value);
  if (operation === 'sub') return constant(width, a.value - b.value);
  if (operation === 'mul') return constant(width, a.value * b.value);
  if (b.value === 0n) return unknowns(width);
  const [dividend, divisor] = [numberOf(a, signed), numberOf(b, signed)];
  return constant(width, operation === 'div' ? dividend / divisor : dividend % divisor);
}

/** The exponent has its own width and sign. */
export function foldPower(
  base: Constant,
  baseSigned: boolean,
  exponent: Constant,
  exponentSigned: boolean,
): Constant {
  const { width } = base;
  if (base.unknown || exponent.unknown) return unknowns(width);
  const power = numberOf(exponent, exponentSigned);
  if (power < 0n) {
    const number = numberOf(base, baseSigned);
    if (number === 0n) return unknowns(width);
    return constant(width, number === 1n || number === -1n ? number ** (-power % 2n) : 0n);
  }
  let result = 1n;
  for (let [square, rest] = [base.value, power]; rest > 0n; rest >>= 1n) {
    if (rest & 1n) result = BigInt.asUintN(width, result * square);
    square = BigInt.asUintN(width, square * square);
  }
  return constant(width, result);
}

export function foldLess(a: Constant, b: Constant, signed: boolean): '0' | '1' | 'x' {
  if (a.unknown || b.unknown) return 'x';
  return numberOf(a, signed) < numberOf(b, signed) ? '1' : '0';
}

/** As an assignment rounds: to the nearest, and away from zero from halfway. */
export function roundReal(real: number, width: number): Constant {
  if (!Number.isFinite(real)) return unknowns(width);
  return constant(width, BigInt(Math.sign(real) * Math.round(Math.abs(real))));
}
