import {
  bitAt,
  bitsOf,
  constant,
  fromBit,
  fromBits,
  isNet,
  type Vector,
} from '../values/vector.js';
import type { Builder } from './builder.js';
import type { Bit } from './module.js';

export type Bitwise = 'and' | 'or' | 'xor';

const onNumbers: Record<Bitwise, (a: bigint, b: bigint) => bigint> = {
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};
const inverses = { 0: '1', 1: '0', x: 'x', z: 'x' } as const;

const isUnknown = (bit: Bit): boolean => bit === 'x' || bit === 'z';

/** Replaces the bits that `simplified` leaves undefined by the outputs of one cell. */
function withCell(
  simplified: (Bit | undefined)[],
  make: (places: number[]) => readonly Bit[],
): Vector {
  const places: number[] = [];
  simplified.forEach((bit, place) => bit ?? places.push(place));
  const made = places.length > 0 ? make(places) : [];
  places.forEach((place, at) => (simplified[place] = made[at]));
  return fromBits(simplified as Bit[]);
}

const pick = (bits: readonly Bit[], places: number[]): Bit[] =>
  places.map((place) => bits[place] as Bit);

/** A bit as a tri-state driver has it. */
interface Drive {
  readonly enable: Bit;
  readonly value: Bit;
}

/** Bitwise logic and multiplexers. Whatever constants decide is decided here, with no cell. */
export class Gates {
  readonly builder: Builder;
  readonly #complements = new Map<Bit, Bit>();
  /** An X is a free choice only for synthesis. A proof must see it, and a simulation shows it as 0. */
  readonly #synthesizes: boolean;
  /** The outputs of multiplexers that may float. */
  readonly #floating = new Map<Bit, Drive>();

  constructor(builder: Builder, synthesizes: boolean) {
    this.builder = builder;
    this.#synthesizes = synthesizes;
  }

  not(vector: Vector): Vector {
    if (vector.unknown === 0n) return constant(vector.width, ~vector.value);
    const bits = bitsOf(vector);
    const known = bits.map((bit) => (isNet(bit) ? undefined : inverses[bit]));
    return withCell(known, (places) => {
      const inputs = pick(bits, places);
      const outputs = this.builder.unary('$not', inputs, inputs.length);
      if (inputs.length === 1) this.#complements.set(outputs[0] as Bit, inputs[0] as Bit);
      return outputs;
    });
  }

  bitwise(operation: Bitwise, a: Vector, b: Vector): Vector {
    if (a.unknown === 0n && b.unknown === 0n)
      return constant(a.width, onNumbers[operation](a.value, b.value));
    const [left, right] = [bitsOf(a), bitsOf(b)];
    const simplified = left.map((bit, place) =>
      this.#simplify(operation, bit, right[place] as Bit),
    );
    return withCell(simplified, (places) =>
      this.builder.binary(`$${operation}`, pick(left, places), pick(right, places), places.length),
    );
  }

  notBit(bit: Bit): Bit {
    return bitAt(this.not(fromBit(bit)), 0);
  }

  andBits(a: Bit, b: Bit): Bit {
    return this.#simplify('and', a, b) ?? (this.builder.binary('$and', [a], [b], 1)[0] as Bit);
  }

  orBits(a: Bit, b: Bit): Bit {
    return this.#simplify('or', a, b) ?? (this.builder.binary('$or', [a], [b], 1)[0] as Bit);
  }

  /** A multiplexer of conditions, which gates express better where one side is constant. */
  muxBits(select: Bit, whenTrue: Bit, whenFalse: Bit): Bit {
    if (whenTrue === whenFalse) return whenTrue;
    if (whenTrue === select && whenFalse === '1') return '1';
    if (whenTrue === '1' || whenTrue === select) return this.orBits(select, whenFalse);
    if (whenFalse === '0' || whenFalse === select) return this.andBits(select, whenTrue);
    if (whenTrue === '0') return this.andBits(this.notBit(select), whenFalse);
    if (whenFalse === '1') return this.orBits(this.notBit(select), whenTrue);
    return bitAt(this.mux(select, fromBit(whenTrue), fromBit(whenFalse)), 0);
  }

  reduce(operation: Bitwise, bits: readonly Bit[]): Bit {
    if (operation === 'xor') {
      if (bits.some(isUnknown)) return 'x';
      const nets = bits.filter(isNet);
      const parity = nets.length > 1 ? this.builder.unary('$reduce_xor', nets, 1)[0] : nets[0];
      return bits.filter((bit) => bit === '1').length % 2
        ? this.notBit(parity ?? '0')
        : (parity ?? '0');
    }
    const [neutral, decisive] = operation === 'and' ? (['1', '0'] as const) : (['0', '1'] as const);
    if (bits.includes(decisive)) return decisive;
    const open = [...new Set(bits.filter((bit) => bit !== neutral))];
    if (!open.some(isNet)) return open.length > 0 ? 'x' : neutral;
    return (
      open.length > 1 ? this.builder.unary(`$reduce_${operation}`, open, 1)[0] : open[0]
    ) as Bit;
  }

  /** Whether a vector counts as true. */
  truth(vector: Vector): Bit {
    if (vector.unknown === 0n) return vector.value ? '1' : '0';
    return this.reduce('or', bitsOf(vector));
  }

  mux(select: Bit, whenTrue: Vector, whenFalse: Vector): Vector {
    if (select === '1' || whenTrue === whenFalse) return whenTrue;
    if (select === '0') return whenFalse;
    const [chosen, otherwise] = [bitsOf(whenTrue), bitsOf(whenFalse)];
    if (isNet(select) && this.#mayFloat([whenTrue, whenFalse]))
      return fromBits(chosen.map((bit, at) => this.#triState(select, bit, otherwise[at] as Bit)));
    const simplified = chosen.map((bit, place): Bit | undefined => {
      const other = otherwise[place] as Bit;
      if (bit === other) return bit;
      if (!isNet(select)) return 'x';
      if (this.#synthesizes && bit === 'x') return other;
      if (this.#synthesizes && other === 'x') return bit;
      return chosen.length === 1 && bit === '1' && other === '0' ? select : undefined;
    });
    return withCell(simplified, (places) =>
      this.#muxCell(select, pick(chosen, places), pick(otherwise, places)),
    );
  }

  /** At most one of the selects is ever 1. */
  oneHotMux(selects: readonly Bit[], choices: readonly Vector[], otherwise: Vector): Vector {
    if (choices.length < 2 || this.#mayFloat([...choices, otherwise]))
      return choices.reduce(
        (rest, choice, at) => this.mux(selects[at] as Bit, choice, rest),
        otherwise,
      );
    const { width } = otherwise;
    const inputs = { A: bitsOf(otherwise), B: choices.flatMap(bitsOf), S: selects };
    return fromBits(
      this.builder.pure('$pmux', { WIDTH: width, S_WIDTH: selects.length }, inputs, width),
    );
  }

  #muxCell(select: Bit, B: readonly Bit[], A: readonly Bit[]): readonly Bit[] {
    return this.builder.pure('$mux', { WIDTH: A.length }, { A, B, S: [select] }, A.length);
  }

  #mayFloat(vectors: readonly Vector[]): boolean {
    const floats = (bit: Bit): boolean => bit === 'z' || this.#floating.has(bit);
    return this.#synthesizes && vectors.some((vector) => bitsOf(vector).some(floats));
  }

  /** Synthesis makes a tri-state pad only of a last multiplexer with a Z, so the Z moves there. */
  #triState(select: Bit, whenTrue: Bit, whenFalse: Bit): Bit {
    const driveOf = (bit: Bit): Drive =>
      this.#floating.get(bit) ??
      (bit === 'z' ? { enable: '0', value: 'x' } : { enable: '1', value: bit });
    const [a, b] = [driveOf(whenTrue), driveOf(whenFalse)];
    const enable = this.muxBits(select, a.enable, b.enable);
    const value = bitAt(this.mux(select, fromBit(a.value), fromBit(b.value)), 0);
    if (!isNet(enable)) return enable === '1' ? value : 'z';
    const output = this.#muxCell(enable, [value], ['z'])[0] as Bit;
    this.#floating.set(output, { enable, value });
    return output;
  }

  #simplify(operation: Bitwise, a: Bit, b: Bit): Bit | undefined {
    const neutral = operation === 'and' ? '1' : '0';
    const decisive = operation === 'and' ? '0' : '1';
    if (operation !== 'xor' && (a === decisive || b === decisive)) return decisive;
    if (a === neutral || b === neutral) {
      const other = a === neutral ? b : a;
      return other === 'z' ? 'x' : other;
    }
    if (!isNet(a) && !isNet(b)) return isUnknown(a) || isUnknown(b) ? 'x' : '0';
    if (operation === 'xor') return isUnknown(a) || isUnknown(b) ? 'x' : a === b ? '0' : undefined;
    if (this.#complements.get(a) === b || this.#complements.get(b) === a) return decisive;
    return a === b ? a : undefined;
  }
}
