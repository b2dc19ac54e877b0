// Reads the values that slang prints: `12`, `-8'sd3`, `4'b1x`, `0.5`, `"text"` and `'{…}`.
import type { Bit } from '../netlist/module.js';
import type { Value } from '../values/value.js';
import { concat, constant, fromBits, resize, type Vector } from '../values/vector.js';
import type { DataType } from './types.js';

const bitsPerDigit: Readonly<Record<string, number | undefined>> = { b: 1, o: 3, h: 4 };

/** Digits of a power-of-two base, of which any may be X or Z. A leading X or Z fills the rest. */
export function parseDigits(digits: string, digitWidth: number, width: number): Vector {
  const prefix = digitWidth === 1 ? '0b' : digitWidth === 3 ? '0o' : '0x';
  const lower = digits.toLowerCase();
  if (!lower.includes('x') && !lower.includes('z')) return constant(width, BigInt(prefix + lower));
  const bits = Array.from(lower).flatMap((digit) =>
    Array.from(
      'xz'.includes(digit)
        ? digit.repeat(digitWidth)
        : Number.parseInt(digit, 16).toString(2).padStart(digitWidth, '0'),
    ),
  ) as Bit[];
  return resize(fromBits(bits.toReversed()), width, 'xz'.includes(lower.charAt(0)));
}

export function parseInteger(text: string): { vector: Vector; signed: boolean } {
  const tick = text.indexOf("'");
  if (tick < 0) return { vector: constant(32, BigInt(text)), signed: true };
  const negative = text.startsWith('-');
  const width = Math.abs(Number(text.slice(0, tick)));
  const signed = text[tick + 1] === 's';
  const [base, digits] = [
    text.charAt(tick + (signed ? 2 : 1)),
    text.slice(tick + (signed ? 3 : 2)),
  ];
  const isDecimal = base === 'd' && !'xzXZ'.includes(digits);
  const magnitude = isDecimal
    ? constant(width, BigInt(digits))
    : parseDigits(digits, bitsPerDigit[base] ?? 1, width);
  return { vector: negative ? constant(width, -(magnitude.value ?? 0n)) : magnitude, signed };
}

/** Undefined for a value that cannot be told from its text, such as an array of strings. */
export function parseConstant(text: string, type: DataType): Value | undefined {
  if (type.kind === 'string')
    return type.unpacked || !text.startsWith('"') ? undefined : text.slice(1, -1);
  if (type.kind !== 'bits' && type.kind !== 'real') return undefined;
  const leaves = type.unpacked
    ? text.replaceAll("'{", '').replaceAll('}', '').split(',').reverse()
    : [text];
  if (type.kind === 'real') {
    const reals = leaves.map((leaf) => Number(leaf.replace('inf', 'Infinity')));
    return type.unpacked ? reals : reals[0];
  }
  // slang prints a selection that is out of range, among others, as something that is no number.
  if (leaves.some((leaf) => Number.isNaN(Number.parseInt(leaf)) || leaf.includes('.')))
    return undefined;
  const vector = concat(leaves.map((leaf) => parseInteger(leaf).vector));
  return vector.width === type.width ? vector : undefined;
}
