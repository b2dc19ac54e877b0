import { storedBits, storedBitsPerLut } from '../cost.js';
import { type Lookup, shiftRight, type Table } from '../datapath.js';
import { bitLength, formatFor, unsigned } from '../format.js';

function rangeOf(values: Float64Array): [lowest: number, highest: number] {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  return [lowest, highest];
}

/** One table, or none if every value is 0. */
function table(values: Float64Array, highest: number, coarseness = 0, scale = 0): Table[] {
  return highest > 0 ? [{ values, width: bitLength(highest), coarseness, scale }] : [];
}

/** The values as they are, in two's complement if any is negative. */
export function storeVerbatim(values: Float64Array, bits: number): Lookup {
  const wrapped = values.map((value) => (value < 0 ? value + 2 ** bits : value));
  return {
    constant: 0,
    tables: [{ values: wrapped, width: bits, coarseness: 0, scale: 0 }],
    format: unsigned(bits),
  };
}

/** One table, less a constant where that saves a bit or a sign. */
export function store(values: Float64Array): Lookup {
  const [lowest, highest] = rangeOf(values);
  const constant = lowest < 0 || bitLength(highest - lowest) < bitLength(highest) ? lowest : 0;
  const stored = constant === 0 ? values : values.map((value) => value - constant);
  return {
    constant,
    tables: table(stored, highest - constant),
    format: formatFor(lowest, highest),
  };
}

/** One value for each pair of neighbours. */
export function halve(values: Float64Array, pick: (a: number, b: number) => number): Float64Array {
  const halved = new Float64Array(Math.ceil(values.length / 2));
  for (let at = 0; at < halved.length; at++) {
    const left = values[2 * at] ?? 0;
    halved[at] = pick(left, values[2 * at + 1] ?? left);
  }
  return halved;
}

interface Split {
  readonly bits: number;
  readonly coarseness: number;
  readonly scale: number;
  readonly minima: Float64Array;
}

/** The block size, and the number of low bits left out of the coarse table, that store the least. */
function bestSplit({ values, width }: Table): Split | undefined {
  let best: Split | undefined;
  let [minima, maxima] = [values, values];
  for (let coarseness = 1; minima.length > 2; coarseness++) {
    [minima, maxima] = [halve(minima, Math.min), halve(maxima, Math.max)];
    let spreadBits = 0;
    for (let scale = 0; scale < width; scale++) {
      let spread = 0;
      const unit = 2 ** scale;
      for (let block = 0; block < minima.length; block++) {
        spread = Math.max(
          spread,
          (maxima[block] ?? 0) - shiftRight(minima[block] ?? 0, scale) * unit,
        );
      }
      if (scale === 0) spreadBits = bitLength(spread);
      if (bitLength(spread) > spreadBits + 1) break;
      const bits = minima.length * (width - scale) + values.length * bitLength(spread);
      if (bits < (best?.bits ?? Infinity)) best = { bits, coarseness, scale, minima };
    }
    if (best && values.length * spreadBits >= best.bits) break;
  }
  return best;
}

/** Splits a table, without loss, into a coarse one and the differences from it; and so on. */
function split(whole: Table, leastSaving: number): Table[] {
  const best = bestSplit(whole);
  if (!best || whole.values.length * whole.width - best.bits < leastSaving) return [whole];
  const { coarseness, scale, minima } = best;
  const coarse = minima.map((value) => shiftRight(value, scale));
  const unit = 2 ** scale;
  const differences = whole.values.map(
    (value, at) => value - (coarse[at >> coarseness] ?? 0) * unit,
  );
  return [
    ...table(
      coarse,
      rangeOf(coarse)[1],
      whole.coarseness + coarseness,
      whole.scale + scale,
    ).flatMap((rough) => split(rough, storedBitsPerLut * (rough.width + rough.scale))),
    ...table(differences, rangeOf(differences)[1], whole.coarseness, whole.scale),
  ];
}

/** Compresses where that is worth its adders, or with `always` wherever it saves a bit. */
export function compress(values: Float64Array, always = false): Lookup {
  const lookup = store(values);
  const tables = lookup.tables.flatMap((whole) =>
    split(whole, always ? 1 : storedBitsPerLut * whole.width),
  );
  return storedBits({ ...lookup, tables }) < storedBits(lookup) ? { ...lookup, tables } : lookup;
}
