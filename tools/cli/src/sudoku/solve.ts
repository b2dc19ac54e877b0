import { GatewrightError } from '@gatewright/block';
import { simulate } from '@gatewright/sim';
import { findFault, sudokuCore, type SudokuCoreName, sudokuCores } from '@gatewright/sudoku-core';
import { SudokuDriver, SudokuLimitError } from '@gatewright/sudoku-core/driver';
import type { JsonOption, SimOption } from '../options.js';
import { counted, Output } from '../output.js';
import { readPuzzleFiles } from './puzzle-files.js';
import { describeResult, Tally } from './report.js';

export interface SolveOptions extends JsonOption, SimOption {
  core: SudokuCoreName;
  first?: boolean;
  maxCycles: number;
}

export async function solveFiles(paths: string[], options: SolveOptions): Promise<void> {
  using output = new Output(options);
  const entries = await readPuzzleFiles(paths, output);
  if (entries.length === 0) return;

  await using dut = await simulate({
    block: sudokuCore,
    top: sudokuCores[options.core],
    simulator: options.sim,
    onCompile: () => void output.progress(`Compiling the ${options.core} Sudoku core`),
  });
  await dut.reset();
  const driver = new SudokuDriver(dut);
  const tally = new Tally();

  for (const [index, entry] of entries.entries()) {
    const place = `${entry.file}:${entry.line}`;
    if ('error' in entry) {
      output.problem(`${place}: ${entry.error}`);
      tally.add('malformed');
      continue;
    }

    const { file, line, puzzle } = entry;
    const doing = `Solving puzzle ${index + 1} of ${entries.length}`;
    await output.progress(doing);
    try {
      const result = await driver.solve(puzzle, {
        checkUnique: !options.first,
        maxCycles: options.maxCycles,
        onProgress: (cycles) => output.progress(`${doing}: ${counted(cycles, 'cycle')}`),
      });
      const fault = result.solution === null ? undefined : findFault(puzzle, result.solution);
      if (fault) throw new GatewrightError(`${place}: the core's answer is wrong: ${fault}`);
      output.result({ puzzle, ...result, file, line }, () => describeResult(place, puzzle, result));
      tally.add(result.status, result.cycles);
    } catch (error) {
      if (!(error instanceof SudokuLimitError)) throw error;
      output.problem(`${place}: ${error.message}; raise --max-cycles`);
      tally.add('given up');
    }
  }
  output.summary(tally.describe());
}
