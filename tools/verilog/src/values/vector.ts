import type { Bit } from '../netlist/module.js';

/** Where `unknown` has a bit set, a 1 in `value` is X and a 0 is Z. */
export interface Constant {
  readonly width: number;
  readonly value: bigint;
  readonly unknown: bigint;
  /** Filled in when first needed. */
  bits: readonly Bit[] | undefined;
}

/** At least one of the bits is a net. They are least significant first. */
export interface Wires {
  readonly width: number;
  readonly value: undefined;
  readonly unknown: undefined;
  readonly bits: readonly Bit[];
}

/** Code that runs once only ever meets constants, which are numbers so that it runs quickly. */
export type Vector = Constant | Wires;

export const isConstant = (vector: Vector): vector is Constant => vector.value !== undefined;
export const isNet = (bit: Bit | undefined): bit is number => typeof bit === 'number';

export function constant(width: number, value: bigint, unknown = 0n): Constant {
  return {
    width,
    value: BigInt.asUintN(width, value),
    unknown: unknown && BigInt.asUintN(width, unknown),
    bits: undefined,
  };
}

export const zeros = (width: number): Constant => constant(width, 0n);
export const ones = (width: number): Constant => constant(width, -1n);
export const unknowns = (width: number): Constant => constant(width, -1n, -1n);

export function bitsOf(vector: Vector): readonly Bit[] {
  if (vector.bits) return vector.bits;
  const { width, value, unknown } = vector as Constant;
  const [digits, masked] = [value, unknown].map((number) => number.toString(2)) as [string, string];
  return ((vector as Constant).bits = Array.from({ length: width }, (_, place): Bit => {
    const isOne = digits[digits.length - 1 - place] === '1';
    if (masked[masked.length - 1 - place] === '1') return isOne ? 'x' : 'z';
    return isOne ? '1' : '0';
  }));
}

export function fromBits(bits: readonly Bit[]): Vector {
  const width = bits.length;
  if (bits.some(isNet)) return { width, value: undefined, unknown: undefined, bits };
  let [value, unknown] = ['0b0', '0b0'];
  for (let place = width - 1; place >= 0; place--) {
    const bit = bits[place];
    value += bit === '1' || bit === 'x' ? '1' : '0';
    unknown += bit === 'x' || bit === 'z' ? '1' : '0';
  }
  return { width, value: BigInt(value), unknown: BigInt(unknown), bits };
}

const singleBits = {
  '0': fromBits(['0']),
  '1': fromBits(['1']),
  x: fromBits(['x']),
  z: fromBits(['z']),
};

export const fromBit = (bit: Bit): Vector => (isNet(bit) ? fromBits([bit]) : singleBits[bit]);
export const bitAt = (vector: Vector, place: number): Bit => bitsOf(vector)[place] ?? '0';
export const filled = (width: number, bit: Bit): Vector =>
  fromBits(new Array<Bit>(width).fill(bit));

/** The number, if every bit is 0 or 1. */
export function integerOf(vector: Vector, signed = false): bigint | undefined {
  if (vector.unknown !== 0n) return undefined;
  return signed ? BigInt.asIntN(vector.width, vector.value) : vector.value;
}

export function slice(vector: Vector, offset: number, width: number): Vector {
  if (offset === 0 && width === vector.width) return vector;
  if (!isConstant(vector)) return fromBits(vector.bits.slice(offset, offset + width));
  const shift = BigInt(offset);
  return constant(width, vector.value >> shift, vector.unknown >> shift);
}

/** The pieces of a vector, least significant first. It halves, as each shift copies the number. */
export function split(vector: Vector, pieceWidth: number): Vector[] {
  const count = Math.ceil(vector.width / pieceWidth);
  if (count <= 1) return [vector];
  const middle = Math.floor(count / 2) * pieceWidth;
  const halves = [slice(vector, 0, middle), slice(vector, middle, vector.width - middle)];
  return halves.flatMap((half) => split(half, pieceWidth));
}

/** The parts are least significant first. */
export function concat(parts: readonly Vector[]): Vector {
  if (parts.length <= 1) return parts[0] ?? zeros(0);
  if (!parts.every(isConstant)) return fromBits(parts.flatMap(bitsOf));
  const middle = parts.length >> 1;
  const [low, high] = [concat(parts.slice(0, middle)), concat(parts.slice(middle))] as [
    Constant,
    Constant,
  ];
  const shift = BigInt(low.width);
  return constant(
    low.width + high.width,
    (high.value << shift) | low.value,
    (high.unknown << shift) | low.unknown,
  );
}

export function repeat(vector: Vector, count: number): Vector {
  return concat(new Array<Vector>(count).fill(vector));
}

export function resize(vector: Vector, width: number, signed: boolean): Vector {
  if (width <= vector.width) return slice(vector, 0, width);
  if (isConstant(vector)) {
    const extend = (number: bigint): bigint =>
      signed ? BigInt.asIntN(vector.width, number) : number;
    return constant(width, extend(vector.value), extend(vector.unknown));
  }
  const padding = new Array<Bit>(width - vector.width).fill(
    signed ? bitAt(vector, vector.width - 1) : '0',
  );
  return fromBits(vector.bits.concat(padding));
}

/** A part that may reach past either end, where it holds `padding`. */
export function window(vector: Vector, offset: number, width: number, padding: Bit): Vector {
  const from = Math.min(Math.max(offset, 0), vector.width);
  const inside = Math.max(0, Math.min(offset + width, vector.width) - from);
  if (inside === width) return slice(vector, offset, width);
  const below = inside > 0 ? from - offset : 0;
  return concat([
    filled(below, padding),
    slice(vector, from, inside),
    filled(width - below - inside, padding),
  ]);
}

/** A vector with some of its bits replaced. */
export function spliced(vector: Vector, offset: number, part: Vector): Vector {
  const past = offset + part.width;
  if (part.width === vector.width) return part;
  return concat([slice(vector, 0, offset), part, slice(vector, past, vector.width - past)]);
}

/** X and Z become 0. */
export function twoState(vector: Vector): Vector {
  if (isConstant(vector))
    return vector.unknown ? constant(vector.width, vector.value & ~vector.unknown) : vector;
  return fromBits(vector.bits.map((bit) => (bit === 'x' || bit === 'z' ? '0' : bit)));
}

/** How many bits are left without the leading zeros. */
export function significantWidth(vector: Vector): number {
  return bitsOf(vector).findLastIndex((bit) => bit !== '0') + 1;
}

/** The least and the most that a vector can stand for. */
export function boundsOf(vector: Vector, signed: boolean): [bigint, bigint] {
  const [least, most] = (['0', '1'] as const).map((free, side) => {
    const freeSign = side === 0 ? '1' : '0';
    const bits = bitsOf(vector).map((bit, place): Bit => {
      if (bit === '0' || bit === '1') return bit;
      return signed && place === vector.width - 1 ? freeSign : free;
    });
    return integerOf(fromBits(bits), signed) ?? 0n;
  });
  return [least ?? 0n, most ?? 0n];
}

/** Each character is a byte, and the first is the most significant. */
export function fromText(text: string): Constant {
  return constant(
    8 * Math.max(1, text.length),
    BigInt(`0x0${Buffer.from(text, 'latin1').toString('hex')}`),
  );
}

export function textOf(value: bigint): string {
  const hex = value.toString(16);
  return Buffer.from(hex.length % 2 ? `0${hex}` : hex, 'hex')
    .toString('latin1')
    .replaceAll('\0', '');
}
