import { BLANK, CELL_COUNT, cellName } from '../grid.js';
import type { PuzzleEntry } from './entry.js';
import { counted, quoted } from './wording.js';

const MARKS = '.0_*?xX·-';
const NOT_A_CELL = new RegExp(`[^1-9${MARKS}]`, 'gu');

/** The characters of `text` that can stand for a cell: digits, and the marks for a blank. */
export function cellsIn(text: string): string {
  return text.replace(NOT_A_CELL, '');
}

export function isAllCells(text: string): boolean {
  return text.search(NOT_A_CELL) < 0;
}

export function hasBlank(cells: string): boolean {
  return /[^1-9]/.test(cells);
}

export function notACell(text: string, place: string): string {
  return `${quoted(text)} ${place} is neither a digit nor a mark for a blank`;
}

/** Why `cells` is not a run of exactly `length` cells, if it is not. */
export function runFault(cells: string, length: number, what: string): string | undefined {
  const [stray] = cells.matchAll(NOT_A_CELL);
  if (stray) return notACell(stray[0], `in cell ${stray.index + 1} of the ${what}`);
  if (cells.length === length) return undefined;
  return `the ${what} has ${counted(cells.length, 'cell')}, not ${length}`;
}

/** Makes a puzzle of the characters that should be its 81 cells. */
export function toPuzzle(cells: string, line: number): PuzzleEntry {
  const error = runFault(cells, CELL_COUNT, 'puzzle') ?? slipAmongBlanks(cells);
  return error === undefined ? { line, puzzle: cells.replace(/[^1-9]/g, BLANK) } : { line, error };
}

/** Among other blanks, an x or a ? is more likely a slip or an unreadable clue than a blank. */
function slipAmongBlanks(cells: string): string | undefined {
  const slip = /[x?]/i.exec(cells);
  const marks = new Set(cells.toLowerCase().replace(/[1-9]/g, ''));
  if (!slip || marks.size === 1) return undefined;
  return `"${slip[0]}" at ${cellName(slip.index)} is not the mark that the other blanks have`;
}
