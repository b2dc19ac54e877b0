// How the values that a variable has in different branches become one.
import type { Logic } from '../netlist/logic.js';
import type { Bit } from '../netlist/module.js';
import { isVector, type Value, varying } from '../values/value.js';
import { bitAt, bitsOf, fromBits, isNet, unknowns, type Vector, zeros } from '../values/vector.js';

/** What has been assigned to a chunk so far. Where `assigned` is 0, the value means nothing. */
export interface Content {
  readonly value: Value;
  /** A flag for each bit, or `true` for all of them. */
  readonly assigned: Vector | true;
}

const flagsOf = ({ assigned }: Content, width: number): readonly Bit[] =>
  assigned === true ? new Array<Bit>(width).fill('1') : bitsOf(assigned);

export function contentOf(value: Vector, flags: readonly Bit[]): Content {
  return { value, assigned: flags.every((flag) => flag === '1') || fromBits(flags) };
}

/** Bits that are not assigned take their value from the other side, which spares a multiplexer. */
export function filledFrom(value: Vector, flags: readonly Bit[], other: Vector): Vector {
  if (!flags.includes('0')) return value;
  return fromBits(
    bitsOf(value).map((bit, place) => (flags[place] === '0' ? bitAt(other, place) : bit)),
  );
}

/** Calls `make` once for each distinct key, since neighbouring bits mostly share their flags. */
function memoized(
  make: (place: number) => Bit,
  keyOf: (place: number) => string,
  width: number,
): Bit[] {
  const made = new Map<string, Bit>();
  return Array.from({ length: width }, (_, place) => {
    const key = keyOf(place);
    if (!made.has(key)) made.set(key, make(place));
    return made.get(key) as Bit;
  });
}

/** Bits of a `case`'s result that share a multiplexer, with only the items that matter to them. */
interface ColumnGroup {
  readonly items: readonly number[];
  readonly places: number[];
  /** What each bit is when none of those items matches. */
  readonly base: Bit[];
}

/** `values` and `flags` have a row for each item, and the default's last. */
function columnGroups(
  values: readonly (readonly Bit[])[],
  flags: readonly (readonly Bit[])[],
  width: number,
): ColumnGroup[] {
  const groups = new Map<string, ColumnGroup>();
  for (let place = 0; place < width; place++) {
    const last = flags.findLastIndex((row) => row[place] !== '0');
    const base = values[last]?.[place] ?? 'x';
    // A constant stays with its neighbours even where it equals the base, so that words stay whole.
    const matters = (at: number): boolean =>
      at < last && flags[at]?.[place] !== '0' && (values[at]?.[place] !== base || !isNet(base));
    const items = [...flags.keys()].filter(matters);
    const key = items.join();
    const group = groups.get(key) ?? { items, places: [], base: [] };
    groups.set(key, group);
    group.places.push(place);
    group.base.push(base);
  }
  return [...groups.values()];
}

export class Merger {
  readonly #logic: Logic;
  /** A simulator does better with a mask than with a multiplexer for each bit. */
  readonly #prefersMasks: boolean;

  constructor(logic: Logic, prefersMasks: boolean) {
    this.#logic = logic;
    this.#prefersMasks = prefersMasks;
  }

  /** Each bit from one vector or the other, by its own select. */
  select(selects: Vector, whenTrue: Vector, whenFalse: Vector): Vector {
    const logic = this.#logic;
    const flags = bitsOf(selects);
    const starts = [...flags.keys()].filter((place) => flags[place] !== flags[place - 1]);
    const [chosen, otherwise] = [bitsOf(whenTrue), bitsOf(whenFalse)];
    const muxes = starts.filter((start) => isNet(flags[start])).length;
    if (this.#prefersMasks && muxes > 8 && muxes * 4 > flags.length && !chosen.includes('z')) {
      const kept = logic.bitwise('and', whenFalse, logic.not(selects));
      return logic.bitwise('or', kept, logic.bitwise('and', whenTrue, selects));
    }
    if (starts.length === 1) return logic.mux(flags[0] as Bit, whenTrue, whenFalse);
    const runs = starts.flatMap((start, at) => {
      const end = starts[at + 1] ?? flags.length;
      const [a, b] = [chosen.slice(start, end), otherwise.slice(start, end)];
      return isNet(flags[start])
        ? bitsOf(logic.mux(flags[start], fromBits(a), fromBits(b)))
        : flags[start] === '1'
          ? a
          : b;
    });
    return fromBits(runs);
  }

  /** What a chunk holds after `later` has been assigned over `earlier`. */
  overlay(earlier: Content, later: Content): Content {
    if (later.assigned === true) return later;
    if (!isVector(earlier.value) || !isVector(later.value))
      return later.assigned.value === 0n ? earlier : { ...later, value: varying };
    const flags = flagsOf(earlier, later.value.width);
    const value = this.select(
      later.assigned,
      later.value,
      filledFrom(earlier.value, flags, later.value),
    );
    if (earlier.assigned === true) return { value, assigned: true };
    const added = bitsOf(later.assigned);
    const either = (place: number): Bit =>
      this.#logic.orBits(flags[place] as Bit, added[place] as Bit);
    return contentOf(
      value,
      this.#prefersMasks && new Set(added).size > 8
        ? bitsOf(this.#logic.bitwise('or', earlier.assigned, later.assigned))
        : memoized(either, (place) => `${flags[place] ?? ''} ${added[place] ?? ''}`, value.width),
    );
  }

  /** The two sides of an `if`. */
  choose(select: Bit, whenTrue: Content, whenFalse: Content): Content {
    const [a, b] = [whenTrue.value, whenFalse.value];
    if (whenTrue === whenFalse) return whenTrue;
    if (!isVector(a) || !isVector(b))
      return a === b ? whenTrue : { value: varying, assigned: true };
    if (whenTrue.assigned === true && whenFalse.assigned === true) {
      return { value: this.#logic.mux(select, a, b), assigned: true };
    }
    const [flagsA, flagsB] = [flagsOf(whenTrue, a.width), flagsOf(whenFalse, a.width)];
    const filled = filledFrom(a, flagsA, b);
    const value = this.#logic.mux(select, filled, filledFrom(b, flagsB, filled));
    if (this.#prefersMasks && new Set([...flagsA, ...flagsB]).size > 8) {
      return contentOf(value, bitsOf(this.#logic.mux(select, fromBits(flagsA), fromBits(flagsB))));
    }
    const flag = (place: number): Bit =>
      this.#logic.muxBits(select, flagsA[place] as Bit, flagsB[place] as Bit);
    return contentOf(
      value,
      memoized(flag, (place) => `${flagsA[place] ?? ''} ${flagsB[place] ?? ''}`, a.width),
    );
  }

  /** The items of a `case` of which at most one matches. */
  chooseOne(selects: readonly Bit[], choices: readonly Content[], otherwise: Content): Content {
    const all = [...choices, otherwise];
    if (choices.length < 2 || !all.every(({ value }) => isVector(value))) {
      return choices.reduce(
        (rest, choice, at) => this.choose(selects[at] as Bit, choice, rest),
        otherwise,
      );
    }
    const { width } = otherwise.value as Vector;
    const values = all.map(({ value }) => bitsOf(value as Vector));
    const flags = all.map((content) => flagsOf(content, width));
    const bits = new Array<Bit>(width);
    for (const { items, places, base } of columnGroups(values, flags, width)) {
      const rows = items
        .map((at) => ({
          select: selects[at] as Bit,
          row: places.map((place) => values[at]?.[place] as Bit),
        }))
        .filter(({ row }) => row.some((bit, index) => bit !== base[index]));
      const result = this.#logic.oneHotMux(
        rows.map(({ select }) => select),
        rows.map(({ row }) => fromBits(row)),
        fromBits(base),
      );
      places.forEach((place, at) => (bits[place] = bitAt(result, at)));
    }
    const column = (place: number): Bit[] => flags.map((row) => row[place] as Bit);
    const flag = (place: number): Bit => this.#chooseFlag(selects, column(place));
    return contentOf(
      fromBits(bits),
      memoized(flag, (place) => column(place).join(), width),
    );
  }

  /** The last flag is that of the default. */
  #chooseFlag(selects: readonly Bit[], flags: readonly Bit[]): Bit {
    const logic = this.#logic;
    const otherwise = flags.at(-1) as Bit;
    const items = [...selects.keys()].filter((at) => flags[at] !== otherwise);
    const anyOther = logic.reduce(
      'or',
      items.map((at) => selects[at] as Bit),
    );
    const assigning = logic.reduce(
      'or',
      items.map((at) => logic.andBits(selects[at] as Bit, flags[at] as Bit)),
    );
    return otherwise === '0'
      ? assigning
      : logic.orBits(assigning, logic.andBits(logic.notBit(anyOther), otherwise));
  }
}

export const nothingAssigned = (width: number): Content => ({
  value: unknowns(width),
  assigned: zeros(width),
});
