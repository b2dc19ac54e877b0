import type { Format } from './format.js';

// Every method is a case of one datapath, over the index of the input in the range:
//
//   y = ((base + slopes + polynomial) >> guard) + correction + patch,  followed by the limbs' bits

/** Some bits of the index. */
export interface Field {
  readonly low: number;
  readonly bits: number;
}

/** Stored, unsigned bits. */
export interface Table {
  readonly values: Float64Array;
  readonly width: number;
  /** Low bits of the lookup's address that this table does without. */
  readonly coarseness: number;
  /** Low bits of its values that are 0, and not stored. */
  readonly scale: number;
}

/** An integer for each address: a constant plus an entry of each table. */
export interface Lookup {
  readonly constant: number;
  readonly tables: readonly Table[];
  /** Holds every value. */
  readonly format: Format;
}

/** A lookup by the index without its lowest bits. */
export interface SegmentLookup extends Lookup {
  readonly low: number;
}

/**
 * What one field of the index adds, for the slope in a region. The table has only the upper half:
 * for the lower, the field's other bits and the result are inverted.
 */
export interface SlopeTerm {
  readonly region: Field;
  readonly field: Field;
  readonly lookup: Lookup;
}

/** One step of Horner's rule in t, the signed distance from the middle of a segment. */
export interface HornerStep {
  readonly coefficient: SegmentLookup;
  /** How far right the product with t is shifted. */
  readonly shift: number;
}

/** The 2^bits indices from `start`, which is a multiple of that many. */
export interface Window {
  readonly start: number;
  readonly bits: number;
}

export function isInWindow({ start, bits }: Window, index: number): boolean {
  return index >> bits === start >> bits;
}

export interface Datapath {
  readonly guard: number;
  readonly base: SegmentLookup;
  readonly slopes: readonly SlopeTerm[];
  /** The highest power first. */
  readonly polynomial: readonly HornerStep[];
  readonly correction: SegmentLookup | undefined;
  /** Mends the one stretch, such as a root's start or a kink, that is too rough to approximate. */
  readonly patch?: Lookup & Window;
  readonly limbs: readonly SegmentLookup[];
}

/** 2 ** -n, because a shift would cut values to 32 bits. */
const scales = Float64Array.from({ length: 64 }, (_, bits) => 2 ** -bits);

export function shiftRight(value: number, bits: number): number {
  return Math.floor(value * (scales[bits] ?? 0));
}

export function read({ constant, tables }: Lookup, address: number): number {
  let sum = constant;
  for (const { values, coarseness, scale } of tables)
    sum += (values[address >> coarseness] ?? NaN) / (scales[scale] ?? 1);
  return sum;
}

/** All of the sum but its base. */
export function refinementAt(
  { slopes, polynomial }: Pick<Datapath, 'slopes' | 'polynomial'>,
  index: number,
): number {
  let sum = 0;
  for (const { coefficient, shift } of polynomial) {
    const { low } = coefficient;
    const t = (index & ((1 << low) - 1)) - (1 << (low - 1));
    sum = shiftRight((sum + read(coefficient, index >> low)) * t, shift);
  }
  for (const { region, field, lookup } of slopes) {
    const half = 1 << (field.bits - 1);
    const step = index >> field.low;
    const isUpper = (step & half) !== 0;
    const value = read(
      lookup,
      (index >> region.low) * half + ((isUpper ? step : ~step) & (half - 1)),
    );
    sum += isUpper ? value : -value - 1;
  }
  return sum;
}

/** The output without its limbs, bit for bit as the hardware computes it. */
export function outputAt(datapath: Datapath, index: number): number {
  const { base, guard, correction, patch } = datapath;
  const sum = read(base, index >> base.low) + refinementAt(datapath, index);
  const patched = patch && isInWindow(patch, index) ? read(patch, index - patch.start) : 0;
  return shiftRight(sum, guard) + (correction ? read(correction, index) : 0) + patched;
}

export function lookupsOf({
  base,
  slopes,
  polynomial,
  correction,
  patch,
  limbs,
}: Datapath): Lookup[] {
  const refinements = [
    ...slopes.map(({ lookup }) => lookup),
    ...polynomial.map(({ coefficient }) => coefficient),
  ];
  return [
    base,
    ...refinements,
    ...[correction, patch].filter((lookup) => lookup !== undefined),
    ...limbs,
  ];
}

/** For each Horner step, the widths of the signed factor that meets t, and of the whole product. */
export function multipliers({
  polynomial,
}: Datapath): { factorBits: number; productBits: number }[] {
  let carriedBits = 0;
  return polynomial.map(({ coefficient: { format, low }, shift }) => {
    const ownBits = format.bits + (format.signed ? 0 : 1);
    const factorBits = carriedBits > 0 ? Math.max(ownBits, carriedBits) + 1 : ownBits;
    const productBits = Math.max(factorBits + low, shift + 1);
    carriedBits = productBits - shift;
    return { factorBits, productBits };
  });
}

/** Whether the output is read straight from tables, with no arithmetic after them. */
export function isPlain(datapath: Datapath): boolean {
  const { base, limbs } = datapath;
  const hasNoSum = base.tables.length + Number(base.constant !== 0) <= 1;
  return hasNoSum && datapath.guard === 0 && lookupsOf(datapath).length === 1 + limbs.length;
}

/** Cycles: one for the tables, one for each multiplier, and one for the sum. */
export function latencyOf(datapath: Datapath): number {
  return isPlain(datapath) ? 1 : 2 + datapath.polynomial.length;
}
