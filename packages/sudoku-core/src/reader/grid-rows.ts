import { SIDE } from '../grid.js';
import { runFault, toPuzzle } from './cells.js';
import type { PuzzleEntry } from './entry.js';
import type { Row } from './row.js';
import { possibleFirstColumns, sheetCell, sheetFault } from './sheet.js';
import { counted } from './wording.js';

/** Makes a puzzle of nine rows, or reports the first of them that is at fault. */
export function readGrid(rows: readonly Row[]): PuzzleEntry {
  const sheetRows = rows.flatMap((row) => ('fields' in row ? [row.fields] : []));
  const width = usualWidth(sheetRows);
  for (const row of rows) {
    const error = rowFault(row, width);
    if (error !== undefined) return { line: row.line, error };
  }

  const line = rows[0]?.line ?? 0;
  const [first, ...others] = possibleFirstColumns(sheetRows);
  if (first === undefined) return { line, error: 'the grid is more than 9 columns wide' };
  if (others.length > 0) {
    const error = `the grid could be any 9 of these ${width} columns; write 0 for its blanks`;
    return { line, error };
  }

  const cells = rows.flatMap((row) =>
    'cells' in row ? row.cells : row.fields.slice(first, first + SIDE).map(sheetCell),
  );
  return toPuzzle(cells.join(''), line);
}

/** The median, so that the odd row out is the one to be blamed. */
function usualWidth(rows: string[][]): number {
  const widths = rows.map((fields) => fields.length).sort((a, b) => a - b);
  return Math.max(SIDE, widths.length > 2 ? (widths[Math.floor(widths.length / 2)] ?? 0) : 0);
}

/** Why a row is not sound, if it is not. `width` is how many columns a spreadsheet's row needs. */
function rowFault(row: Row, width: number): string | undefined {
  if ('cells' in row) return runFault(row.cells, SIDE, 'row');
  if (row.fields.length === width) return sheetFault(row.fields);
  return `the row has ${counted(row.fields.length, 'column')}, not ${width}`;
}
