import { digitsOf, type Grid, gridOf } from '@gatewright/sudoku-core';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { shuffle } from 'simple-statistics';

/**
 * The same puzzle with its rows, columns and digits permuted. Rows keep to their band of three, and
 * columns likewise, so that only the order in which a solver meets things changes.
 */
export function shufflesOf(puzzle: Grid, count: number, seed: number): Grid[] {
  const generator = mersenne(seed);
  const permuted = (items: number[]): number[] => shuffle(items, () => uniformFloat64(generator));
  const lineOrder = (): number[] =>
    permuted([0, 3, 6]).flatMap((first) => permuted([first, first + 1, first + 2]));
  const clues = digitsOf(puzzle);

  return Array.from({ length: count }, () => {
    const rows = lineOrder();
    const columns = lineOrder();
    const renamed = [0, ...permuted([1, 2, 3, 4, 5, 6, 7, 8, 9])];
    const moved = rows.flatMap((row) => columns.map((column) => clues[9 * row + column] ?? 0));
    return gridOf(moved.map((digit) => renamed[digit] ?? 0));
  });
}
