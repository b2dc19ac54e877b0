import type { Bit } from '../netlist/module.js';
import type { MemoryFill } from '../netlist/netlist.js';
import { refuse } from '../tree/walk.js';
import { isVector } from '../values/value.js';
import {
  bitsOf,
  type Constant,
  fromBits,
  isConstant,
  isNet,
  type Vector,
  zeros,
} from '../values/vector.js';
import type { Circuit } from './circuit.js';
import type { Variable } from './variable.js';

/** What the code that runs once has left in a chunk. The rest of it is X, or 0 in a two-state type. */
function initialValue(circuit: Circuit, variable: Variable, chunk: number): Constant | undefined {
  const { value, assigned } = circuit.initial.blocking.get(variable)?.[chunk]?.content ?? {};
  const { fourState } = variable.type;
  if (value === undefined || assigned === undefined || !isVector(value))
    return fourState ? undefined : zeros(variable.chunkWidth);
  if (assigned === true && isConstant(value)) return value;
  const resolved = (vector: Vector): Bit[] =>
    bitsOf(vector).map((bit) => circuit.wiring.resolve(bit));
  const flags = assigned === true ? [] : resolved(assigned);
  const known = fromBits(
    resolved(value).map((bit, place) => (flags[place] === '0' ? (fourState ? 'x' : '0') : bit)),
  );
  if (isConstant(known) && !flags.some(isNet)) return known;
  return refuse(`an initial value that is not constant (${variable.path})`, variable.symbol);
}

/** Ties off the bits that nothing else drives, and returns the initial values of the registers' nets. */
export function applyInitialValues(circuit: Circuit): Map<number, Bit> {
  const { wiring } = circuit;
  const values = new Map<number, Bit>();
  for (const variable of circuit.variables) {
    if (variable.firstNet === undefined || variable.memory || variable.symbol.kind === 'Net')
      continue;
    for (let chunk = 0; chunk < variable.chunkCount; chunk++) {
      const initial = initialValue(circuit, variable, chunk);
      const bits = initial ? bitsOf(initial) : [];
      circuit
        .netsOf(variable, chunk * variable.chunkWidth, initial ? variable.widthOf(chunk) : 0)
        .forEach((net, place) => {
          const [bit, driver] = [bits[place], wiring.driverOf(net)];
          if (bit !== '0' && bit !== '1') return;
          if (driver === undefined) wiring.replace(net, bit);
          else if (isNet(driver) && circuit.holdsState(driver)) values.set(driver, bit);
        });
    }
  }
  return values;
}

/** Runs of equal words, by their places in the memory. */
export function fillsOf(words: readonly (Constant | undefined)[]): MemoryFill[] {
  const fills: MemoryFill[] = [];
  for (let first = 0, count = 1; first < words.length; first += count, count = 1) {
    const word = words[first];
    if (!word) continue;
    const { value, unknown } = word;
    while (words[first + count]?.value === value && words[first + count]?.unknown === unknown)
      count++;
    fills.push({
      first,
      count,
      value: (value & ~unknown).toString(16),
      unknown: unknown ? unknown.toString(16) : undefined,
    });
  }
  return fills;
}

export function memoryFills(circuit: Circuit, variable: Variable): MemoryFill[] {
  const { chunkCount, type } = variable;
  if (!circuit.initial.blocking.has(variable))
    return type.fourState ? [] : [{ first: 0, count: chunkCount, value: '0' }];
  const words = new Array<Constant | undefined>(chunkCount).fill(undefined);
  for (let chunk = 0; chunk < chunkCount; chunk++)
    words[variable.entryOf(chunk)] = initialValue(circuit, variable, chunk);
  return fillsOf(words);
}
