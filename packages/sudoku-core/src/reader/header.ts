import type { PuzzleEntry } from './entry.js';
import { fieldsOf } from './fields.js';
import { readOneLine } from './one-line.js';
import { quoted } from './wording.js';

/** The header of a table that has a puzzle in each row. */
export interface Header {
  width: number;
  puzzleColumn: number;
}

export function readHeader(text: string): Header | undefined {
  const fields = fieldsOf(text);
  const names = fields.filter((field) => /^\p{L}/u.test(field));
  const puzzleColumn = fields.findIndex((field) => /^(puzzles?|quiz(zes)?|question)$/i.test(field));
  return puzzleColumn >= 0 && names.length > 1 ? { width: fields.length, puzzleColumn } : undefined;
}

/**
 * Reads the puzzle's column of a table's row, so that a row which has lost its puzzle is neither
 * skipped as a title nor answered from its solution. Returns undefined for other lines.
 */
export function readRecord(text: string, line: number, header: Header): PuzzleEntry | undefined {
  const fields = fieldsOf(text);
  if (fields.length !== header.width || !/[\p{L}\d]/u.test(text)) return undefined;
  const field = fields[header.puzzleColumn] ?? '';
  const entry = readOneLine(field, line);
  if (entry || readHeader(text)) return entry;
  const found = field === '' ? 'is empty' : `holds ${quoted(field)}`;
  return { line, error: `column ${header.puzzleColumn + 1} should hold a puzzle, but ${found}` };
}
