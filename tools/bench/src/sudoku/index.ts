import { GatewrightError } from '@gatewright/block';
import { chooseSimulator, simulate } from '@gatewright/sim';
import { sudokuCore, type SudokuCoreName, sudokuCores } from '@gatewright/sudoku-core';
import { SudokuDriver } from '@gatewright/sudoku-core/driver';
import { solveBaseline } from './baseline.js';
import { measure, type Measurement, type Solver } from './measure.js';
import { builtInSets, readSets } from './sets.js';
import { cyclesTable, type Row, secondsTable } from './tables.js';

export interface SudokuOptions {
  shuffles: number;
  seed: number;
  sim?: string;
  core?: SudokuCoreName;
}

const maxCycles = 100_000_000;

const baseline: Solver = {
  name: 'baseline',
  solve: (puzzle) => Promise.resolve(solveBaseline(puzzle, maxCycles)),
};

function report(problem: string): void {
  console.error(problem);
  process.exitCode = 1;
}

async function printTables(paths: readonly string[], options: SudokuOptions): Promise<void> {
  const simulator = chooseSimulator(options.sim);
  const cores = options.core ? [options.core] : (Object.keys(sudokuCores) as SudokuCoreName[]);
  const sets = [...builtInSets(options.shuffles, options.seed), ...(await readSets(paths, report))];

  const solvers = [baseline];
  const simulations = [];
  const rows: Row[] = [];
  try {
    for (const name of cores) {
      const dut = await simulate({
        block: sudokuCore,
        top: sudokuCores[name],
        simulator,
        onCompile: () => console.error(`Compiling the ${name} core`),
      });
      simulations.push(dut);
      await dut.reset();
      const driver = new SudokuDriver(dut);
      solvers.push({
        name,
        solve: (puzzle) => driver.solve(puzzle, { checkUnique: false, maxCycles }),
      });
    }

    for (const set of sets) {
      console.error(`Solving ${set.label}`);
      const measurements = new Map<string, Measurement | undefined>();
      for (const solver of solvers)
        measurements.set(solver.name, await measure(solver, set, report));
      rows.push({ set, measurements });
    }
  } finally {
    for (const dut of simulations) await dut.close();
  }

  console.log(cyclesTable([baseline.name, ...cores], rows));
  console.log(`\n${secondsTable(simulator, cores, rows)}`);
}

export async function benchSudoku(paths: readonly string[], options: SudokuOptions): Promise<void> {
  try {
    await printTables(paths, options);
  } catch (error) {
    if (!(error instanceof GatewrightError)) throw error;
    report(`error: ${error.message}`);
  }
}
