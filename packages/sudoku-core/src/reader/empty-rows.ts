import { SIDE } from '../grid.js';
import type { Row } from './row.js';

export function isEmptySheetRow(row: Row | undefined): boolean {
  return row !== undefined && 'fields' in row && row.fields.every((field) => field === '');
}

/**
 * A spreadsheet saves a grid's row of blanks and the space around the grid alike, as bare
 * separators. Returns the rows that belong to grids, or undefined when there is no single answer.
 */
export function withoutPadding(rows: Row[]): Row[] | undefined {
  const filled = rows.filter((row) => !isEmptySheetRow(row));
  if (filled.length === rows.length || rows.length === SIDE) return rows;
  if (filled.length === 0) return [];
  if (rows.length < SIDE) return rows;

  const starts = onlyLayout(rows);
  if (starts) return starts.flatMap((start) => rows.slice(start, start + SIDE));
  return filled.length === SIDE ? filled : undefined;
}

/**
 * Where each grid starts, if there is just one way to cover the filled rows with grids that have
 * an empty row between them. Without that row, a short grid could borrow its neighbour's padding.
 */
function onlyLayout(rows: Row[]): number[] | undefined {
  // ways[n] counts the layouts of the rows from n on, up to "more than one".
  const ways = new Uint8Array(rows.length + 2).fill(1, rows.length);
  const waysFromGridAt = (start: number): number => {
    const end = start + SIDE;
    const fits = end === rows.length || isEmptySheetRow(rows[end]);
    return fits && !rows.slice(start, end).every(isEmptySheetRow) ? (ways[end + 1] ?? 0) : 0;
  };
  for (let start = rows.length - 1; start >= 0; start--) {
    const fromPadding = isEmptySheetRow(rows[start]) ? (ways[start + 1] ?? 0) : 0;
    ways[start] = Math.min(2, waysFromGridAt(start) + fromPadding);
  }
  if (ways[0] !== 1) return undefined;

  const starts: number[] = [];
  for (let start = 0; start < rows.length; start++) {
    if (waysFromGridAt(start) === 0) continue;
    starts.push(start);
    start += SIDE;
  }
  return starts;
}
