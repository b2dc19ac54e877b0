import { randomInt } from 'node:crypto';
import { cyclic, integer, Randomizer } from '@gatewright/random';
import { sudokuGrids } from '@gatewright/random/showpieces';
import { digPuzzle, gridOf } from '@gatewright/sudoku-core';
import type { JsonOption } from '../options.js';
import { Output } from '../output.js';
import { drawPuzzle } from './draw.js';

export interface GenerateOptions extends JsonOption {
  count: number;
  seed?: number;
  full?: boolean;
  grid?: boolean;
}

export async function generatePuzzles(options: GenerateOptions): Promise<void> {
  const { count, full, grid, seed = randomInt(2 ** 31) } = options;
  using output = new Output(options);
  if (options.seed === undefined) output.note(`Seed ${seed}`);
  const grids = sudokuGrids(seed);
  // A seed of its own, so that the order of digging does not follow the digits.
  const cells = new Randomizer({ seed: -1 - seed, variables: { cell: cyclic(integer(0, 80)) } });
  for (let made = 0; made < count; made++) {
    await output.progress(`Puzzle ${made + 1} of ${count}`);
    const solution = gridOf((await grids.randomize()).grid.flat());
    const order = full ? [] : await cells.randomizeMany(81);
    const puzzle = digPuzzle(
      solution,
      order.map(({ cell }) => cell),
    );
    output.result({ puzzle, solution }, () => (grid ? drawPuzzle(puzzle) : puzzle));
  }
}
