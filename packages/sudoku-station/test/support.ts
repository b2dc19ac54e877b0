import { chooseSeed } from '@gatewright/block';
import { chooseSimulator } from '@gatewright/sim';
import { findFault, solve } from '@gatewright/sudoku-core';
import { expect } from 'vitest';
import { expectedReplies, sudokuStation } from '../src/index.js';

export const seed = chooseSeed();
export const onEmbedded = chooseSimulator() === 'embedded';
export const onIcarus = chooseSimulator() === 'icarus';

// A slow clock keeps the display's real timing to few cycles, and a bit is four of them.
export const slowly = (parameters = {}) => ({
  block: sudokuStation,
  parameters: { CLOCK_HZ: 20_000, BAUD: 5000, ...parameters },
  clocks: { clk_i: 50_000 },
});

export const CTRL_C = '\x03';
export const ESC = '\x1b';
export const [NOISE, BREAK, PAUSE] = ['noise', 'break', 'pause'].map((event) => ({ event }));

/** Arto Inkala's puzzle of 2012. */
export const INKALA =
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const FULL = solve(INKALA).solution;

/** Puzzles 0 to 53 take few cycles, each with another solution. */
export function easy(turn) {
  const factor = [1, 2, 4, 5, 7, 8][Math.floor(turn / 9)];
  const relabel = (digit) => ((digit * factor + turn) % 9) + 1;
  return [...FULL].map((digit, cell) => ((cell + turn) % 5 ? relabel(digit) : '.')).join('');
}
export const EASY = easy(0);
export const CLASH = '11'.padEnd(81, '.');
export const AMBIGUOUS = FULL.replace(/[12]/g, '.');

export const rowsOf = (grid) => grid.match(/.{9}/g);
export const lines = (texts, ending = '\r') => texts.map((text) => text + ending).join('');

export function ruled(grid) {
  const rule = '+-----+-----+-----+';
  const rows = rowsOf(grid).map((row) => `${row.replace(/(.)(.)(.)/g, '|$1 $2 $3')}|`);
  return [0, 3, 6].flatMap((top) => [rule, ...rows.slice(top, top + 3)]).concat(rule);
}

/** Matches a right answer to the puzzle: its verdict, and any solution that keeps the rules. */
export function answerTo(puzzle) {
  const { status } = solve(puzzle);
  const solves = (grid) => grid !== null && findFault(puzzle, grid) === undefined;
  return {
    status,
    solution: status === 'unsolvable' ? null : expect.toSatisfy(solves),
    cycles: expect.any(Number),
  };
}

/** What the model says that the station will reply, ready for `toEqual`. */
export const modelled = (...inputs) =>
  expectedReplies(...inputs).map((reply) => (reply.puzzle ? answerTo(reply.puzzle) : reply));

export const isEcho = (reply) => /^(>|\+|Enter solves>) /.test(reply);
export const screen = (...rows) => rows.map((row) => row.padEnd(16));
