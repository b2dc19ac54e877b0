import { chooseSeed } from '@gatewright/block';
import fc from 'fast-check';

/** Arto Inkala's puzzle of 2012. */
export const INKALA =
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
export const INKALA_SOLUTION =
  '812753649943682175675491283154237896369845721287169534521974368438526917796318452';
/** Needs a few guesses, and has one solution. */
export const MIDDLING =
  '.....5....23..645....24...321.....4..56.8.17..8.....358...64....748..39....7.....';
/** Five digits must share four cells of a box, which no deduction sees. */
export const FIVE_IN_FOUR =
  '......2........3........4........5........1...........12345......................';
export const EMPTY = '.'.repeat(81);

export const seed = chooseSeed();

export const withCell = (grid, cell, text) => grid.slice(0, cell) + text + grid.slice(cell + 1);

const permutation = (items) => fc.shuffledSubarray(items, { minLength: items.length });
const three = permutation([0, 1, 2]);
const lineOrder = fc
  .tuple(three, three, three, three)
  .map(([bands, ...within]) => bands.flatMap((band) => within[band].map((n) => 3 * band + n)));

/** The same grid with its rows, columns and digits rearranged, which keeps its solution count. */
export const shuffleOf = (grid) =>
  fc.tuple(lineOrder, lineOrder, permutation([...'123456789'])).map(([rows, columns, digits]) =>
    rows
      .flatMap((row) => columns.map((column) => grid[9 * row + column]))
      .map((cell) => digits[cell - 1] ?? '.')
      .join(''),
  );

const cells = Array.from({ length: 81 }, (_, cell) => cell);

/** A full grid and some of its cells as clues: at least one solution, and often more. */
export const dug = (minLength, maxLength) =>
  fc
    .tuple(shuffleOf(INKALA_SOLUTION), fc.shuffledSubarray(cells, { minLength, maxLength }))
    .map(([full, kept]) => ({
      full,
      puzzle: cells.map((cell) => (kept.includes(cell) ? full[cell] : '.')).join(''),
    }));
