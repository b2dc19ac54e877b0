import type { Vector } from './vector.js';

/** A real number that depends on the circuit, and is exactly `scaled / 2 ** fractionBits`. */
export interface FixedPoint {
  /** Signed. */
  readonly scaled: Vector;
  readonly fractionBits: number;
}

/** A real or a string that differs from cycle to cycle. It is refused only if it is used. */
export interface Varying {
  readonly varying: true;
}

export const varying: Varying = { varying: true };

/** A `number` is a real, and a `string` has a byte in each character. A list is an array of either. */
export type Value = Vector | number | string | FixedPoint | Varying | Value[];

export function isVector(value: Value): value is Vector {
  return typeof value === 'object' && 'width' in value;
}

export function isFixedPoint(value: Value): value is FixedPoint {
  return typeof value === 'object' && 'scaled' in value;
}
