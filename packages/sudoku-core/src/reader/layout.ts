import { CELL_COUNT, SIDE } from '../grid.js';
import { withoutRules } from './dashed-rows.js';
import { isEmptySheetRow, withoutPadding } from './empty-rows.js';
import type { MalformedPuzzle, PuzzleEntry } from './entry.js';
import { readGrid } from './grid-rows.js';
import type { Row } from './row.js';
import { counted } from './wording.js';

interface Piece {
  rows: Row[];
  /** The blank lines before it, up to WIDEST_GAP. */
  gap: number;
}

/** Rows with nothing but rules between them. */
export interface Paragraph extends Piece {
  /** For each rule, how many of the rows come before it. */
  rules: number[];
}

/** Wider gaps all count as this one, and so does a comment. */
export const WIDEST_GAP = 3;
/** The rows in three boxes side by side. */
const BAND = 3;

/**
 * Finds the grids in paragraphs that no title divides. Rows are never taken nine at a time across
 * a gap, which would let a grid that lacks a row borrow one from the next.
 */
export function* readParagraphs(paragraphs: Paragraph[]): Generator<PuzzleEntry> {
  let pieces: Piece[] = [];
  for (const { rows: written, gap } of paragraphs.flatMap(splitAtDividers)) {
    const rows = withoutPadding(withoutRules(written));
    if (rows && rows.length <= 2 * BAND) {
      if (rows.length > 0) pieces.push({ rows, gap });
      continue;
    }
    yield* readPieces(pieces);
    pieces = [];
    yield* rows ? readRows(rows) : [unclearPadding(written)];
  }
  yield* readPieces(pieces);
}

/** Rules that stand further apart than two bands divide grids, not the bands of one grid. */
function splitAtDividers({ rows, rules, gap }: Paragraph): Piece[] {
  const parts = [0, ...rules].map((start, n) => rows.slice(start, rules[n]));
  if (rows.length === SIDE || parts.every((part) => part.length <= 2 * BAND)) {
    return [{ rows, gap }];
  }
  return parts.map((part) => ({ rows: part, gap: WIDEST_GAP }));
}

/** Joins pieces into grids only where they were clearly spaced out: by bands, or row by row. */
function* readPieces(pieces: Piece[]): Generator<PuzzleEntry> {
  const rows = pieces.flatMap((piece) => piece.rows);
  if (rows.length === 0) return;

  const gaps = new Set(pieces.slice(1).map(({ gap }) => gap));
  if (gaps.size > 1 && rows.length !== SIDE) {
    for (const group of splitAtGap(pieces, Math.max(...gaps))) yield* readPieces(group);
  } else if (isSpacedOut(pieces) && rows.length % SIDE === 0) {
    yield* readRows(rows);
  } else if (pieces.length > 2 && pieces.every(isRowOrBand)) {
    yield wrongRowCount(rows);
  } else {
    yield* pieces.map((piece) => wrongRowCount(piece.rows));
  }
}

/** One spaced-out grid with a fault is reported once, not piece by piece. */
function isRowOrBand({ rows }: Piece): boolean {
  return (
    rows.length <= BAND + 1 &&
    rows.every((row) => !('cells' in row) || row.cells.length <= SIDE + 2)
  );
}

function isSpacedOut(pieces: Piece[]): boolean {
  if (pieces.every(({ rows }) => rows.length === 1)) return true;
  if (pieces.every(({ rows }) => rows.length === BAND)) return true;
  return pieces.length === 2 && pieces.every(({ rows }) => rows.length % BAND === 0);
}

function splitAtGap(pieces: Piece[], gap: number): Piece[][] {
  const groups: Piece[][] = [];
  for (const piece of pieces) {
    if (groups.length === 0 || piece.gap === gap) groups.push([]);
    groups.at(-1)?.push(piece);
  }
  return groups;
}

function* readRows(rows: Row[]): Generator<PuzzleEntry> {
  if (rows.length % SIDE !== 0) {
    yield wrongRowCount(rows);
    return;
  }
  for (let start = 0; start < rows.length; start += SIDE) {
    yield readGrid(rows.slice(start, start + SIDE));
  }
}

function wrongRowCount(rows: Row[]): MalformedPuzzle {
  const [first] = rows;
  const line = first?.line ?? 0;
  if (rows.length === 1 && first && 'cells' in first) {
    const length = counted(first.cells.length, 'character');
    const error = `the line has ${length}, but a puzzle needs ${CELL_COUNT} cells or ${SIDE} rows`;
    return { line, error };
  }
  const error =
    rows.length < 1.5 * SIDE
      ? `the grid ${span(rows)} has ${counted(rows.length, 'row')}, not ${SIDE}`
      : `the ${rows.length} rows ${span(rows)} do not divide into grids of ${SIDE}; put a title before each grid`;
  return { line, error };
}

function unclearPadding(rows: Row[]): MalformedPuzzle {
  const line = rows.find((row) => !isEmptySheetRow(row))?.line ?? 0;
  const error = `the rows ${span(rows)} do not clearly form grids of ${SIDE}; check their count, and write 0 for the blanks of an empty row`;
  return { line, error };
}

function span(rows: Row[]): string {
  const [first, last] = [rows[0]?.line ?? 0, rows.at(-1)?.line ?? 0];
  return first === last ? `on line ${first}` : `on lines ${first} to ${last}`;
}
