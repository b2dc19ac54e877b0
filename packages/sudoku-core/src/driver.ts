import {
  checkOptions,
  GatewrightError,
  StreamSink,
  StreamSource,
  type Simulation,
} from '@gatewright/sim';
import { CELL_COUNT, digitsOf, gridOf, type Grid } from './grid.js';
import type { SudokuCorePorts } from './ports.js';

/** The values of `result_status_o`, in order. */
export const statuses = ['unsolvable', 'solved', 'unique', 'multiple'] as const;
export type SudokuStatus = (typeof statuses)[number];

export interface SudokuResult {
  /** The first solution that the core found. */
  solution: Grid | null;
  /** The core's own count, from the last clue to the first solution or to finding none. */
  cycles: number;
  status: SudokuStatus;
}

export interface SudokuOptions {
  /** Search on for a second solution. On by default; without it, the status is never `unique`. */
  checkUnique?: boolean;
  /** How many cycles of search to wait for, the search for a second solution included. */
  maxCycles?: number;
  /** Called now and then during a long search, with the cycles waited so far. */
  onProgress?: (cycles: number) => void | Promise<void>;
}

/** The search ran past `maxCycles`. The core has been reset, and can take the next puzzle. */
export class SudokuLimitError extends GatewrightError {}

/** The chances, in each cycle, that the driver holds back a clue or is not ready for an answer. */
export interface SudokuTiming {
  gaps?: number;
  backpressure?: number;
}

/** The most cycles of search between two looks at the core. */
const LONGEST_STRIDE = 1024;
/** A core pauses a stream for no more than 14 cycles, so a long wait can only be a fault. */
const streamWait = { maxCycles: 100 };

/** Works a simulated `gw_sudoku_core` or `gw_sudoku_compact` that has been reset. */
export class SudokuDriver {
  readonly #dut: Simulation<SudokuCorePorts>;
  readonly #puzzle: StreamSource<SudokuCorePorts>;
  readonly #solution: StreamSink<SudokuCorePorts, 'solution_digit_o'>;
  readonly #result: StreamSink<SudokuCorePorts, 'result_status_o' | 'result_cycles_o'>;

  constructor(dut: Simulation<SudokuCorePorts>, options: SudokuTiming = {}) {
    checkOptions('SudokuDriver', options, ['gaps', 'backpressure']);
    const { gaps, backpressure } = options;
    this.#dut = dut;
    this.#puzzle = new StreamSource(dut, {
      valid: 'puzzle_valid_i',
      ready: 'puzzle_ready_o',
      gaps,
      ...streamWait,
    });
    this.#solution = new StreamSink(dut, {
      valid: 'solution_valid_o',
      ready: 'solution_ready_i',
      data: ['solution_digit_o'],
      backpressure,
      ...streamWait,
    });
    this.#result = new StreamSink(dut, {
      valid: 'result_valid_o',
      ready: 'result_ready_i',
      data: ['result_status_o', 'result_cycles_o'],
      backpressure,
      ...streamWait,
    });
  }

  async solve(puzzle: Grid, options: SudokuOptions = {}): Promise<SudokuResult> {
    checkOptions('solve()', options, ['checkUnique', 'maxCycles', 'onProgress']);
    const { checkUnique = true, maxCycles = 100_000_000, onProgress } = options;
    await this.#puzzle.sendAll(
      digitsOf(puzzle).map((digit) => ({
        puzzle_digit_i: digit,
        puzzle_check_unique_i: checkUnique,
      })),
    );

    let solution: Grid | null = null;
    let waited = 0;
    for (;;) {
      const offered = await this.#dut.getAll(['solution_valid_o', 'result_valid_o']);
      if (offered.result_valid_o) return { solution, ...(await this.#takeResult()) };
      if (offered.solution_valid_o && solution === null) {
        solution = await this.#takeSolution();
        continue;
      }
      if (waited >= maxCycles) {
        await this.#dut.reset();
        throw new SudokuLimitError(`the core gave no verdict within ${maxCycles} cycles`);
      }

      // The core holds what it offers and counts its own cycles, so looking late loses nothing.
      const stride = Math.min(4 + Math.floor(waited / 16), LONGEST_STRIDE, maxCycles - waited);
      await this.#dut.step(stride);
      waited += stride;
      if (stride === LONGEST_STRIDE) await onProgress?.(waited);
    }
  }

  async #takeSolution(): Promise<Grid> {
    const cells = await this.#solution.receiveMany(CELL_COUNT);
    return gridOf(cells.map((cell) => Number(cell.solution_digit_o)));
  }

  async #takeResult(): Promise<Omit<SudokuResult, 'solution'>> {
    const result = await this.#result.receive();
    return {
      cycles: Number(result.result_cycles_o),
      status: statuses[Number(result.result_status_o) as 0 | 1 | 2 | 3],
    };
  }
}
