import {
  type Cell,
  type Memory,
  type MemoryFill,
  type Netlist,
  triggersOf,
} from '@gatewright/verilog';
import { wordCount } from '../ports.js';
import { pin } from './cells.js';
import type { Circuit } from './circuit.js';
import type { Domains } from './domains.js';
import type { Expression } from './expression.js';
import type { StateMemory } from './state-memory.js';

export const memoryCells = ['$memrd', '$memwr_v2'];

/** Each entry takes a whole number of 32-bit words. */
const maxMemoryBytes = 2 ** 30;

export interface PlacedMemory {
  readonly address: number;
  readonly width: number;
  readonly size: number;
  readonly firstIndex: number;
  /** As it was declared, from the outermost. A table that the reader made has none. */
  readonly ranges: readonly { readonly left: number; readonly right: number }[];
}

/** Where the entry with a name such as `ram[3][17]` is, if there is one. */
export function entryAt(
  memories: Readonly<Record<string, PlacedMemory | undefined>>,
  path: string,
): { address: number; width: number } | undefined {
  const [, name = '', subscripts = ''] = /^(.*?)((?:\[-?\d+\])+)$/.exec(path) ?? [];
  const indices = subscripts.slice(1, -1).split('][').map(Number);
  const memory = memories[name];
  if (memory?.ranges.length !== indices.length) return undefined;
  let entry = 0;
  for (const [at, { left, right }] of memory.ranges.entries()) {
    const [position, count] = [
      (indices[at] ?? 0) - Math.min(left, right),
      Math.abs(left - right) + 1,
    ];
    if (position < 0 || position >= count) return undefined;
    entry = entry * count + position;
  }
  return { address: memory.address + 4 * wordCount(memory.width) * entry, width: memory.width };
}

/** Builds memories. Out of range, a read gives 0 and a write is dropped. */
export class Memories {
  readonly placed = new Map<string, PlacedMemory>();
  readonly #circuit: Circuit;
  readonly #memory: StateMemory;

  constructor(circuit: Circuit, memory: StateMemory, fills: Netlist['memoryFills']) {
    this.#circuit = circuit;
    this.#memory = memory;
    for (const [name, array] of Object.entries(circuit.netlist.memories ?? {})) {
      const placed = this.#place(name, array);
      for (const fill of fills[name] ?? []) this.#fill(placed, fill);
    }
    for (const cell of Object.values(circuit.netlist.cells))
      if (cell.type === '$memrd') this.#addReadPort(cell);
  }

  /** A later write in the source wins over an earlier one to the same entry. */
  addWritePorts(domains: Domains): void {
    const { x, v, netlist } = this.#circuit;
    for (const cell of Object.values(netlist.cells).filter(({ type }) => type === '$memwr_v2')) {
      const domain = domains.on(triggersOf(cell), cell.attributes);
      const hold = (word: Expression): Expression =>
        v.word(domains.hold(domain, v.fromWord(32, word)), 0);
      const { inRange, address } = this.#entry(cell);
      const enable = this.#circuit.read(pin(cell, 'EN'), cell.attributes);
      const [heldAddress, mask] = [hold(address), domains.hold(domain, enable)];
      const data = domains.hold(domain, this.#circuit.read(pin(cell, 'DATA'), cell.attributes));
      const kept = v.bitwise('and', v.load(data.width, heldAddress), v.not(mask));
      domain.commit.push({
        kind: 'call',
        condition: hold(x.binary('and', inRange, v.nonZero(enable))),
        routine: domains.store(heldAddress, v.bitwise('or', kept, v.bitwise('and', data, mask))),
      });
    }
  }

  #place(name: string, { width, size, start_offset, attributes }: Memory): PlacedMemory {
    if (this.#memory.size + 4 * wordCount(width) * size > maxMemoryBytes) {
      this.#circuit.refuse(`more than 1 GiB of memories (${name})`, attributes);
    }
    const address = this.#memory.allocateRandom(width, size);
    const ranges = JSON.parse(attributes.ranges ?? '[]') as PlacedMemory['ranges'];
    const placed = { address, width, size, firstIndex: start_offset, ranges };
    this.placed.set(name, placed);
    return placed;
  }

  #memoryOf(cell: Cell): PlacedMemory {
    const memory = this.placed.get(cell.parameters.MEMID?.replace(/^\\/, '') ?? '');
    return memory ?? this.#circuit.refuse('this memory', cell.attributes);
  }

  #fill(
    { address, width }: PlacedMemory,
    { first, count, value, unknown = '0' }: MemoryFill,
  ): void {
    const stride = wordCount(width);
    const [bits, known] = [BigInt(`0x${value}`), BigInt.asUintN(width, ~BigInt(`0x${unknown}`))];
    for (let word = 0; word < stride; word++) {
      const [mask = 0, part = 0] = [known, bits].map((number) =>
        Number(BigInt.asIntN(32, number >> BigInt(32 * word))),
      );
      this.#memory.initialWords.push([
        address + 4 * (stride * first + word),
        mask,
        part,
        count,
        stride,
      ]);
    }
  }

  #addReadPort(cell: Cell): void {
    const { v } = this.#circuit;
    const { width } = this.#memoryOf(cell);
    this.#circuit.drive(pin(cell, 'DATA'), {
      attributes: cell.attributes,
      needs: pin(cell, 'ADDR'),
      compute: () => {
        const { inRange, address } = this.#entry(cell);
        return v.select(inRange, v.load(width, address), v.constant(width, 0n));
      },
    });
  }

  /** The byte address of a port's entry, which is safe to load even when it is out of range. */
  #entry(cell: Cell): { inRange: Expression; address: Expression } {
    const { x, v } = this.#circuit;
    const { address, width, size, firstIndex } = this.#memoryOf(cell);
    const given = this.#circuit.read(pin(cell, 'ADDR'), cell.attributes);
    const wide = v.resize(given, Math.max(given.width, 32));
    const index = v.subtract(wide, v.constant(wide.width, BigInt(firstIndex)));
    const inRange = v.less(index, v.constant(wide.width, BigInt(size)));
    const offset = x.binary(
      'mul',
      x.select(inRange, v.word(index, 0), x.zero),
      4 * wordCount(width),
    );
    return { inRange, address: x.binary('add', offset, address) };
  }
}
