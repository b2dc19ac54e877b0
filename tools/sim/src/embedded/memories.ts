import type { Cell, Memory, NetlistModule } from '@gatewright/yosys';
import { wordCount } from '../ports.js';
import { constantValue, numberParameter, pin } from './cells.js';
import type { Circuit } from './circuit.js';
import type { Domains } from './domains.js';
import type { Expression } from './expression.js';
import { clearedRanges, fileLoadIndex } from './initial-memories.js';
import { triggerOf } from './registers.js';
import type { StateMemory } from './state-memory.js';

export const memoryCells = ['$memrd', '$memrd_v2', '$memwr_v2', '$meminit', '$meminit_v2'];

/** Each entry takes a whole number of 32-bit words. */
const maxMemoryBytes = 2 ** 30;

export interface PlacedMemory {
  readonly address: number;
  readonly width: number;
  readonly size: number;
  readonly firstIndex: number;
}

/** Builds memories. Out of range, a read gives 0 and a write is dropped. */
export class Memories {
  readonly placed = new Map<string, PlacedMemory>();
  readonly #circuit: Circuit;
  readonly #memory: StateMemory;

  constructor(circuit: Circuit, memory: StateMemory) {
    this.#circuit = circuit;
    this.#memory = memory;
    for (const [name, array] of Object.entries(circuit.netlist.memories ?? {})) {
      this.#place(name, array);
    }
    const cells = Object.values(circuit.netlist.cells);
    for (const range of clearedRanges(circuit.netlist)) if (range) this.#clear(...range);
    for (const cell of initializersInOrder(circuit.netlist)) this.#initialize(cell);
    for (const cell of cells) if (cell.type.startsWith('$memrd')) this.#addReadPort(cell);
  }

  /** A later write in the source wins over an earlier one to the same entry. */
  addWritePorts(domains: Domains): void {
    const { x, v, netlist } = this.#circuit;
    for (const cell of sortedBy(Object.values(netlist.cells), '$memwr_v2', 'PORTID')) {
      if (numberParameter(cell, 'CLK_ENABLE') === 0) {
        this.#circuit.refuse('a memory written without a clock', cell.attributes);
      }
      const domain = domains.on([triggerOf(cell, 'CLK', 'clock')], cell.attributes);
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

  #place(name: string, { width, size, start_offset, attributes }: Memory): void {
    if (this.#memory.size + 4 * wordCount(width) * size > maxMemoryBytes) {
      this.#circuit.refuse(`more than 1 GiB of memories (${name})`, attributes);
    }
    const address = this.#memory.allocateRandom(width, size);
    this.placed.set(name, { address, width, size, firstIndex: start_offset });
  }

  #memoryOf(cell: Cell): PlacedMemory {
    const memory = this.placed.get(cell.parameters.MEMID?.replace(/^\\/, '') ?? '');
    return memory ?? this.#circuit.refuse('this memory', cell.attributes);
  }

  #clear(firstRead: Cell, lastRead: Cell): void {
    const { address, width, size, firstIndex } = this.#memoryOf(firstRead);
    const entry = (read: Cell): number => (constantValue(pin(read, 'ADDR')) | 0) - firstIndex;
    const [first, past] = [Math.max(entry(firstRead), 0), Math.min(entry(lastRead) + 1, size)];
    this.#memory.clear(address + 4 * wordCount(width) * first, wordCount(width) * (past - first));
  }

  #initialize(cell: Cell): void {
    const { address, width, size, firstIndex } = this.#memoryOf(cell);
    const [data, enable] = [pin(cell, 'DATA'), pin(cell, 'EN')];
    if ([...pin(cell, 'ADDR'), ...data].some((bit) => typeof bit === 'number')) {
      this.#circuit.refuse('a memory whose initial value is not constant', cell.attributes);
    }
    const first = (constantValue(pin(cell, 'ADDR')) | 0) - firstIndex;
    for (let offset = 0; offset * width < data.length; offset++) {
      const entry = first + offset;
      if (entry < 0 || entry >= size) continue;
      const bits = data.slice(offset * width, (offset + 1) * width);
      this.#memory.initialize(
        address + 4 * wordCount(width) * entry,
        bits.map((bit, index) => (enable[index] === '0' ? 'x' : bit)),
      );
    }
  }

  /** Yosys makes every read port asynchronous, with any register as a cell of its own. */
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
    const wide = v.resize(given, Math.max(given.width, 32), firstIndex < 0);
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

/** Yosys puts files before all assignments. They belong at their memory's last mark, if any. */
function initializersInOrder({ cells }: NetlistModule): Cell[] {
  const initializers = sortedBy(Object.values(cells), '$meminit', 'PRIORITY');
  const marks = new Map(
    initializers
      .filter((cell) => constantValue(pin(cell, 'ADDR')) === fileLoadIndex)
      .map((mark) => [mark.parameters.MEMID, mark]),
  );
  // What comes from a file is named for line 0.
  const files = new Set(
    Object.keys(cells)
      .filter((name) => /:0\$\d+$/.test(name))
      .map((name) => cells[name]),
  );
  const priority = (cell: Cell): number =>
    numberParameter(
      (files.has(cell) ? marks.get(cell.parameters.MEMID) : undefined) ?? cell,
      'PRIORITY',
    );
  return initializers.sort((a, b) => priority(a) - priority(b));
}

function sortedBy(cells: readonly Cell[], type: string, parameter: string): Cell[] {
  return cells
    .filter((cell) => cell.type.startsWith(type))
    .sort((a, b) => numberParameter(a, parameter) - numberParameter(b, parameter));
}
