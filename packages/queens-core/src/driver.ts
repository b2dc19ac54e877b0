import { checkOptions, type Simulation, type WaitOptions } from '@gatewright/sim';
import type { Placement } from './model.js';
import type { QueensCorePorts } from './ports.js';

export interface QueensCount {
  readonly solutions: bigint;
  /** From the reset to `done_o`. */
  readonly cycles: number;
}

/** The placement in a value of `board_o`. */
export function unpackBoard(n: number, board: bigint): Placement {
  const width = Math.max(1, Math.ceil(Math.log2(n)));
  return Array.from({ length: n }, (_, row) =>
    Number(BigInt.asUintN(width, board >> BigInt((n - 1 - row) * width))),
  );
}

/** Works a simulated `gw_queens_core`. Each call resets it, and so starts a new search. */
export class QueensDriver {
  readonly #dut: Simulation<QueensCorePorts>;

  constructor(dut: Simulation<QueensCorePorts>) {
    this.#dut = dut;
  }

  /** Runs the whole search, dropping any placements that it streams. */
  async count(options: WaitOptions = {}): Promise<QueensCount> {
    checkOptions('count()', options, ['maxCycles']);
    const { maxCycles = 100_000_000 } = options;
    await this.#start();
    const cycles = await this.#dut.waitUntil('done_o', { maxCycles });
    return { solutions: await this.#dut.get('count_o'), cycles };
  }

  /** Each placement as the core sends it, which needs `STREAM`. `maxCycles` is for each wait. */
  async *placements(options: WaitOptions = {}): AsyncGenerator<Placement> {
    checkOptions('placements()', options, ['maxCycles']);
    const { maxCycles = 100_000_000 } = options;
    const dut = this.#dut;
    if (!Number(dut.parameters.STREAM ?? 0)) {
      throw new RangeError('The core sends placements only with the parameter STREAM set to 1');
    }
    const n = Number(dut.parameters.N ?? 12);
    await this.#start();
    while (!(await dut.get('done_o'))) {
      if (await dut.get('valid_o')) {
        const board = await dut.get('board_o');
        await dut.step();
        yield unpackBoard(n, board);
      } else await dut.waitForChange(['valid_o', 'done_o'], { maxCycles });
    }
  }

  async #start(): Promise<void> {
    this.#dut.set({ ready_i: true });
    await this.#dut.reset();
  }
}
