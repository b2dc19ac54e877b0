import { GatewrightError } from '@gatewright/block';
import { findFault, type Grid, solutions } from '@gatewright/sudoku-core';
import { SudokuLimitError, type SudokuResult } from '@gatewright/sudoku-core/driver';
import type { PuzzleSet } from './sets.js';

export interface Solver {
  readonly name: string;
  solve(puzzle: Grid): Promise<Pick<SudokuResult, 'solution' | 'cycles'>>;
}

export interface Measurement {
  /** For each puzzle, to the first solution or to finding none. */
  readonly cycles: number[];
  /** Wall time in the solver alone, without the checks of its answers. */
  readonly seconds: number;
}

function faultIn(puzzle: Grid, solution: Grid | null): string | undefined {
  if (solution !== null) return findFault(puzzle, solution);
  const [missed] = solutions(puzzle);
  return missed === undefined ? undefined : `it found no solution, but ${missed} is one`;
}

/**
 * Throws on a wrong answer. A solver that gives up on a puzzle gets no measurement for the set,
 * since a mean without the hardest puzzle would flatter it.
 */
export async function measure(
  solver: Solver,
  set: PuzzleSet,
  report: (problem: string) => void,
): Promise<Measurement | undefined> {
  const cycles: number[] = [];
  let seconds = 0;
  for (const { place, puzzle } of set.puzzles) {
    try {
      const started = performance.now();
      const answer = await solver.solve(puzzle);
      seconds += (performance.now() - started) / 1000;
      const fault = faultIn(puzzle, answer.solution);
      if (fault) throw new GatewrightError(`${place}: ${solver.name}: wrong answer: ${fault}`);
      cycles.push(answer.cycles);
    } catch (error) {
      if (!(error instanceof SudokuLimitError)) throw error;
      report(`${place}: ${solver.name}: ${error.message}`);
      return undefined;
    }
  }
  return { cycles, seconds };
}
