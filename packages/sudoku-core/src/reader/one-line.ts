import { CELL_COUNT } from '../grid.js';
import { cellsIn, hasBlank, isAllCells, toPuzzle } from './cells.js';
import type { PuzzleEntry } from './entry.js';
import { fieldsOf } from './fields.js';
import { sheetCell, sheetFault } from './sheet.js';
import { quoted } from './wording.js';

/** More cells than any row, however damaged, is likely to have. */
const MORE_THAN_A_ROW = 20;
/** Longer than the identifiers and hashes that lists put beside their puzzles. */
const MOST_OF_A_PUZZLE = 65;
/** What a puzzle has and a frame of dashes has not. */
const CLUE_OR_DOTS = /\d|\.\./;

/**
 * Reads a line that holds a whole puzzle, or was meant to, among any labels and ratings.
 * Returns undefined for every other line.
 */
export function readOneLine(text: string, line: number): PuzzleEntry | undefined {
  const words = withWholeNumbers(text).split(/[\s,;:|=#"'`()[\]{}]+/);
  const long = words.filter((word) => word.length >= MOST_OF_A_PUZZLE && looksLikeCells(word));
  const picked = pickPuzzle(long, line);
  if (picked) return picked;
  // A full grid is the puzzle only when nothing beside it could have been.
  const stump = words.find((word) => isStump(word) && hasBlank(word));
  if (long[0] !== undefined) return toPuzzle(stump ?? long[0], line);

  const rounded = words.find((word) => /^\d(\.\d+)?E\+[4-8]\d$/i.test(word));
  if (rounded !== undefined) return roundedBySpreadsheet(rounded, line);

  const inPieces = readFields(text, line) ?? readGroups(text, line);
  if (inPieces) return inPieces;

  const remains = words.find(isStump);
  return remains === undefined ? undefined : toPuzzle(remains, line);
}

/** Undoes an export that took a puzzle for a number, where all its digits have survived. */
function withWholeNumbers(text: string): string {
  return text.replace(/\b(\d)\.(\d{80})E\+80\b/gi, '$1$2').replace(/\b(\d{81})\.0\b/g, '$1');
}

function looksLikeCells(word: string): boolean {
  const isDecoration = /^[-_*~+\u2500-\u257f]+$/.test(word);
  if (isDecoration) return word.length === CELL_COUNT && isAllCells(word);
  const fitsExactly = word.length === CELL_COUNT && !word.includes('/');
  return fitsExactly || cellsIn(word).length > word.length / 2;
}

/** What is left of a puzzle that was cut short, or broken in two. */
function isStump(word: string): boolean {
  const cells = cellsIn(word);
  return (
    cells.length >= MORE_THAN_A_ROW && cells.length > 0.9 * word.length && CLUE_OR_DOTS.test(cells)
  );
}

/** Lists often give the solution too, before or after: the puzzle is the one with blanks. */
function pickPuzzle(words: string[], line: number): PuzzleEntry | undefined {
  const rounded = words.find((word) => /\dE\+\d+$/i.test(word));
  if (rounded !== undefined) return roundedBySpreadsheet(rounded, line);

  const open = words.filter(hasBlank).map((word) => toPuzzle(word, line));
  const malformed = open.find((entry) => 'error' in entry);
  if (malformed) return malformed;
  if (open.length > 1) return { line, error: `the line holds ${open.length} puzzles, not one` };
  return open[0];
}

function roundedBySpreadsheet(word: string, line: number): PuzzleEntry {
  const error = `a spreadsheet has turned the puzzle into the number ${quoted(word)}; save the column as text`;
  return { line, error };
}

/** A spreadsheet row with a column for each cell, where blanks may be left empty. */
function readFields(text: string, line: number): PuzzleEntry | undefined {
  if (text.replace(/[^,;\t]/g, '').length < MOST_OF_A_PUZZLE) return undefined;
  const fields = fieldsOf(text.replace(/[[\]]/g, ''));
  const holdsCells = fields.some((field) => field !== '' && sheetCell(field) !== undefined);
  if (!holdsCells || fields.length < MOST_OF_A_PUZZLE) return undefined;

  // Where blanks are written out, empty fields at the end are no cells.
  const written = fields.slice(0, fields.findLastIndex((field) => field !== '') + 1);
  const cells = !written.includes('') && hasBlank(written.join('')) ? written : fields;
  const error = sheetFault(fields);
  if (error !== undefined) return { line, error };
  return toPuzzle(cells.map(sheetCell).join(''), line);
}

/** Cells with separators between them: singly, in threes, or row by row. */
function readGroups(text: string, line: number): PuzzleEntry | undefined {
  const words = text.split(/[\s,;|/"'[\]]+/).filter((word) => word !== '');
  const groups = words.slice(words.findIndex(isAllCells), words.findLastIndex(isAllCells) + 1);
  const cells = groups.join('');
  const isMostlyCells = cellsIn(cells).length > 0.9 * cells.length && CLUE_OR_DOTS.test(cells);
  // A title can be full of numbers too, so with other text among them it takes more.
  const enough = isAllCells(cells) ? MORE_THAN_A_ROW : CELL_COUNT / 2;
  if (cells.length < enough || !isMostlyCells) return undefined;

  // Uneven groups could be a short puzzle made up to length by a rating.
  const uneven = groups.some((group) => group.length !== groups[0]?.length);
  if (uneven && cells.length === CELL_COUNT && isAllCells(cells)) {
    return { line, error: 'the puzzle is split into groups of unequal length' };
  }
  return toPuzzle(cells, line);
}
