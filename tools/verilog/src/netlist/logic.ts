import { type Arithmetic, foldArithmetic, foldLess, foldPower } from '../values/fold.js';
import {
  bitAt,
  bitsOf,
  boundsOf,
  constant,
  fromBits,
  integerOf,
  isConstant,
  isNet,
  resize,
  significantWidth,
  slice,
  unknowns,
  type Vector,
  window,
  zeros,
} from '../values/vector.js';
import { Gates } from './gates.js';
import type { Bit } from './module.js';

const hasUnknown = (vector: Vector): boolean =>
  bitsOf(vector).some((bit) => bit === 'x' || bit === 'z');

/** The exponent, if the vector is a constant power of two. */
function logarithmOf(vector: Vector): number | undefined {
  const value = integerOf(vector) ?? 0n;
  return value > 0n && (value & (value - 1n)) === 0n ? value.toString(2).length - 1 : undefined;
}

/** Without the copies of the sign, or the zeros, that say nothing of the number. */
function trimmed(vector: Vector, signed: boolean): readonly Bit[] {
  const bits = bitsOf(vector);
  let width = bits.length;
  while (width > 1 && bits[width - 1] === (signed ? bits[width - 2] : '0')) width--;
  return bits.slice(0, width);
}

/** Verilog's operators on vectors. Operands have the width of the result unless said otherwise. */
export class Logic extends Gates {
  arithmetic(operation: Arithmetic, a: Vector, b: Vector, signedType = false): Vector {
    if (isConstant(a) && isConstant(b)) return foldArithmetic(operation, a, b, signedType);
    const { width } = a;
    if (hasUnknown(a) || hasUnknown(b)) return unknowns(width);
    const [widthA, widthB] = [significantWidth(a), significantWidth(b)];
    const signed = signedType && (widthA === width || widthB === width);
    const shortCut = this.#withoutCell(operation, a, b, signed);
    if (shortCut) return shortCut;
    // Knowing that the top bits are 0 is what later shows an index to be in range.
    const enough = {
      add: Math.max(widthA, widthB) + 1,
      sub: width,
      mul: widthA + widthB,
      div: Math.max(widthA, widthB),
      mod: Math.max(widthA, widthB),
    };
    const used = signed ? width : Math.min(width, enough[operation]);
    const result = this.builder.binary(
      `$${operation}`,
      trimmed(a, signed),
      trimmed(b, signed),
      used,
      signed,
    );
    const kept = operation === 'mod' && !signed && isConstant(b) ? result.slice(0, widthB) : result;
    return resize(fromBits(kept), width, false);
  }

  #withoutCell(operation: Arithmetic, a: Vector, b: Vector, signed: boolean): Vector | undefined {
    const { width } = a;
    if (operation === 'add' || operation === 'sub') {
      // With no carry or borrow anywhere, as in `8 * i + 7`, it is only wiring.
      const [left, right] = [bitsOf(a), bitsOf(b)];
      const bits = left.map((bit, place) => {
        if (right[place] === '0') return bit;
        if (operation === 'add') return bit === '0' ? right[place] : undefined;
        return bit === right[place] ? '0' : undefined;
      });
      return bits.includes(undefined) ? undefined : fromBits(bits as Bit[]);
    }
    if (operation === 'mul') {
      const [factor, other] = isConstant(a) ? [a, b] : [b, a];
      const places = logarithmOf(factor);
      if (factor.value === 0n) return factor;
      return places === undefined ? undefined : window(other, -places, width, '0');
    }
    if (b.value === 0n) return unknowns(width);
    const places = signed ? undefined : logarithmOf(b);
    if (places === undefined) return undefined;
    return operation === 'div'
      ? window(a, places, width, '0')
      : resize(slice(a, 0, places), width, false);
  }

  negate(vector: Vector, signed = false): Vector {
    return this.arithmetic('sub', zeros(vector.width), vector, signed);
  }

  /** The exponent has its own width and sign. */
  power(base: Vector, baseSigned: boolean, exponent: Vector, exponentSigned: boolean): Vector {
    if (isConstant(base) && isConstant(exponent))
      return foldPower(base, baseSigned, exponent, exponentSigned);
    const { width } = base;
    if (hasUnknown(base) || hasUnknown(exponent)) return unknowns(width);
    const one = constant(width, 1n);
    const negative = exponentSigned ? bitAt(exponent, exponent.width - 1) : '0';
    let result: Vector = one;
    if (integerOf(base, baseSigned) === 2n) result = this.shift('left', one, exponent);
    else {
      let square = base;
      for (const bit of trimmed(exponent, false)) {
        if (bit !== '0') result = this.mux(bit, this.arithmetic('mul', result, square), result);
        square = this.arithmetic('mul', square, square);
      }
    }
    if (negative === '0') return result;
    // A negative power is 0 unless the base is 1 or -1, for which the product is right already.
    const isUnit = this.orBits(
      this.equal(base, one),
      baseSigned ? this.reduce('and', bitsOf(base)) : '0',
    );
    const vanished = this.mux(this.truth(base), zeros(width), unknowns(width));
    return this.mux(this.andBits(negative, this.notBit(isUnit)), vanished, result);
  }

  /** The amount has its own width, and is unsigned. */
  shift(direction: 'left' | 'right' | 'arithmetic', vector: Vector, amount: Vector): Vector {
    const { width } = vector;
    if (amount.unknown === 0n) {
      const places = Math.min(Number(amount.value), width);
      if (vector.unknown === 0n && direction !== 'arithmetic') {
        return constant(
          width,
          direction === 'left' ? vector.value << BigInt(places) : vector.value >> BigInt(places),
        );
      }
      const padding = direction === 'arithmetic' ? bitAt(vector, width - 1) : '0';
      return window(vector, direction === 'left' ? -places : places, width, padding);
    }
    if (hasUnknown(amount)) return unknowns(width);
    if (vector.value === 0n && vector.unknown === 0n) return vector;
    const signed = direction === 'arithmetic';
    const type = direction === 'left' ? '$shl' : signed ? '$sshr' : '$shr';
    const A = trimmed(vector, signed);
    const used = direction === 'right' ? A.length : width;
    return resize(
      fromBits(this.builder.binary(type, A, trimmed(amount, false), used, signed, false)),
      width,
      false,
    );
  }

  /** The bits from a signed offset on. Those outside the vector are `padding`. */
  bitsFrom(vector: Vector, offset: Vector, width: number, padding: '0' | 'x'): Vector {
    const signed = bitAt(offset, offset.width - 1) !== '0';
    const type = padding === 'x' ? '$shiftx' : '$shift';
    return fromBits(
      this.builder.binary(type, bitsOf(vector), trimmed(offset, signed), width, false, signed),
    );
  }

  /** `==`, which is X where an unknown bit could decide it. */
  equal(a: Vector, b: Vector): Bit {
    if (a.unknown === 0n && b.unknown === 0n) return a.value === b.value ? '1' : '0';
    const [left, right] = [bitsOf(a), bitsOf(b)];
    const known = (place: number): boolean =>
      [left[place], right[place]].every((bit) => bit !== 'x' && bit !== 'z');
    const places = [...left.keys()].filter(known);
    const same = this.identical(
      places.map((place) => left[place] as Bit),
      places.map((place) => right[place] as Bit),
    );
    return places.length < left.length ? this.andBits(same, 'x') : same;
  }

  /** `===`. A net is never X or Z. */
  identical(a: readonly Bit[], b: readonly Bit[]): Bit {
    const [A, B]: [Bit[], Bit[]] = [[], []];
    for (const [place, bit] of a.entries()) {
      const other = b[place] as Bit;
      if (bit === other) continue;
      const [net, rest] = isNet(bit) ? [bit, other] : [other, bit];
      if (!isNet(net) || rest === 'x' || rest === 'z') return '0';
      if (A.at(-1) === net && B.at(-1) === rest) continue;
      A.push(net);
      B.push(rest);
    }
    const [only] = A;
    if (only === undefined) return '1';
    if (A.length === 1 && !isNet(B[0])) return B[0] === '1' ? only : this.notBit(only);
    return this.builder.binary('$eq', A, B, 1)[0] as Bit;
  }

  less(a: Vector, b: Vector, signedType: boolean): Bit {
    if (isConstant(a) && isConstant(b)) return foldLess(a, b, signedType);
    if (hasUnknown(a) || hasUnknown(b)) return 'x';
    const [[leastA, mostA], [leastB, mostB]] = [boundsOf(a, signedType), boundsOf(b, signedType)];
    if (mostA < leastB) return '1';
    if (leastA >= mostB) return '0';
    const signed = leastA < 0n || leastB < 0n;
    return this.builder.binary('$lt', trimmed(a, signed), trimmed(b, signed), 1, signed)[0] as Bit;
  }

  countOnes(bits: readonly Bit[]): Vector {
    const width = bits.length.toString(2).length;
    if (bits.length <= 1) return fromBits([isNet(bits[0]) || bits[0] === '1' ? bits[0] : '0']);
    const middle = bits.length >> 1;
    const [low, high] = [bits.slice(0, middle), bits.slice(middle)].map((half) =>
      resize(this.countOnes(half), width, false),
    );
    return this.arithmetic('add', low as Vector, high as Vector);
  }
}
