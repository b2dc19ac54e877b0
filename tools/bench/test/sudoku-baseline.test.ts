import { chooseSeed } from '@gatewright/block';
import { findFault, solve } from '@gatewright/sudoku-core';
import { SudokuLimitError } from '@gatewright/sudoku-core/driver';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveBaseline } from '../src/sudoku/baseline.js';
import { INKALA } from '../src/sudoku/sets.js';
import { shufflesOf } from '../src/sudoku/shuffle.js';

const FULL = solve(INKALA).solution;
const seed = chooseSeed();

test("takes the published 7,639 cycles on Inkala's puzzle", () => {
  expect(solveBaseline(INKALA)).toEqual({ solution: FULL, cycles: 7639 });
});

test.each([
  ['a full board', FULL, { solution: FULL, cycles: 1 }],
  ['a row of singles', '.'.repeat(9) + FULL.slice(9), { solution: FULL, cycles: 2 }],
  ['clues that clash', '55'.padEnd(81, '.'), { solution: null, cycles: 1 }],
  ['a cell with no candidate', '.234567891'.padEnd(81, '.'), { solution: null, cycles: 1 }],
  ['singles that clash', '..34567892'.padEnd(81, '.'), { solution: null, cycles: 2 }],
])('counts the clocks of %s', (_, puzzle, answer) => {
  expect(solveBaseline(puzzle)).toEqual(answer);
});

test('gives up at its limit', () => {
  expect(() => solveBaseline(INKALA, 7638)).toThrow(SudokuLimitError);
  expect(solveBaseline(INKALA, 7639).solution).toBe(FULL);
});

test('agrees with the reference on puzzles with one solution, several and none', () => {
  const verdicts = new Set();
  const puzzles = fc
    .record({
      shuffle: fc.nat(),
      kept: fc.shuffledSubarray([...Array(81).keys()], { minLength: 28, maxLength: 50 }),
      stray: fc.option(fc.integer({ min: 1, max: 9 }), { freq: 2 }),
    })
    .map(({ shuffle, kept, stray }) => {
      const [full] = shufflesOf(FULL, 1, shuffle);
      const cells = Array.from(full, (digit, cell) => (kept.includes(cell) ? digit : '.'));
      return cells.with(kept[0], stray ?? full[kept[0]]).join('');
    });
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const reference = solve(puzzle);
      const { solution } = solveBaseline(puzzle);
      verdicts.add(reference.status);
      if (reference.status === 'multiple') expect(findFault(puzzle, solution)).toBeUndefined();
      else expect(solution).toBe(reference.solution);
    }),
    { seed, numRuns: 100 },
  );
  expect(verdicts.size).toBe(3);
});
