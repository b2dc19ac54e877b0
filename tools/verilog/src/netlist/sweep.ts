import { isNet } from '../values/vector.js';
import type { DraftCell } from './builder.js';
import type { Bit } from './module.js';

/** Finds the cells that something depends on, and wires each straight to its drivers. */
export class Sweep {
  /** Nets that a live cell or a root reads, and that nothing drives. */
  readonly undriven = new Set<number>();
  readonly #all: readonly DraftCell[];
  readonly #resolve: (bit: Bit) => Bit;
  readonly #drivers: (DraftCell | undefined)[];
  readonly #writers = new Map<unknown, DraftCell[]>();
  readonly #live = new Set<DraftCell>();

  constructor(cells: readonly DraftCell[], netCount: number, resolve: (bit: Bit) => Bit) {
    this.#all = cells;
    this.#resolve = resolve;
    this.#drivers = new Array<DraftCell | undefined>(netCount).fill(undefined);
    for (const cell of cells) {
      for (const nets of Object.values(cell.outputs))
        for (const net of nets) this.#drivers[net as number] = cell;
      const { MEMID } = cell.parameters;
      if (cell.type === '$memwr_v2')
        (this.#writers.get(MEMID) ?? this.#writers.set(MEMID, []).get(MEMID))?.push(cell);
    }
  }

  /** In the order in which they were made. */
  get cells(): DraftCell[] {
    return this.#all.filter((cell) => this.#live.has(cell));
  }

  driverOf(bit: Bit): DraftCell | undefined {
    return isNet(bit) ? this.#drivers[bit] : undefined;
  }

  isLive(bit: Bit): boolean {
    const driver = this.driverOf(bit);
    return !driver || this.#live.has(driver);
  }

  /** Returns the drivers of the bits. With `reads`, one that has none counts as undriven. */
  keep(bits: readonly Bit[], reads = true): Bit[] {
    const pending: DraftCell[] = [];
    const resolved = this.#reach(bits, reads, pending);
    this.#keepAll(pending);
    return resolved;
  }

  keepCell(cell: DraftCell): void {
    this.#keepAll([cell]);
  }

  keepMemory(id: string): void {
    this.#keepAll([...(this.#writers.get(id) ?? [])]);
  }

  #reach(bits: readonly Bit[], reads: boolean, pending: DraftCell[]): Bit[] {
    return bits.map((given) => {
      const bit = this.#resolve(given);
      const driver = this.driverOf(bit);
      if (driver && driver !== pending.at(-1) && !this.#live.has(driver)) pending.push(driver);
      if (!driver && reads && isNet(bit)) this.undriven.add(bit);
      return bit;
    });
  }

  #keepAll(pending: DraftCell[]): void {
    for (let cell = pending.pop(); cell; cell = pending.pop()) {
      if (this.#live.has(cell)) continue;
      this.#live.add(cell);
      const pins = Object.entries(cell.inputs).map(
        ([pin, bits]) => [pin, this.#reach(bits, true, pending)] as const,
      );
      cell.inputs = Object.fromEntries(pins);
      if (cell.type === '$memrd')
        for (const writer of this.#writers.get(cell.parameters.MEMID) ?? []) pending.push(writer);
    }
  }
}
