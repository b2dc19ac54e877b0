// A line is classified alone: as a whole puzzle (header.ts, one-line.ts), or as a row, a rule drawn
// between rows, or other text (row.ts). Rows are then grouped into grids (layout.ts), and each grid
// is checked (grid-rows.ts).

import type { PuzzleEntry } from './entry.js';
import { readHeader, readRecord, type Header } from './header.js';
import { readParagraphs, WIDEST_GAP, type Paragraph } from './layout.js';
import { readOneLine } from './one-line.js';
import { readRow, type Row } from './row.js';

export type { FoundPuzzle, MalformedPuzzle, PuzzleEntry } from './entry.js';

export const MAX_LINES = 2_000_000;
export const MAX_LINE_LENGTH = 4096;

/** `#REF!` and its kind are a spreadsheet's errors, not comments. */
const COMMENT = /^\s*"?(#(?!N\/A|(DIV\/0|NULL|NUM|REF|VALUE)!|NAME\?)|\/\/|%)/;
const TRAILING_COMMENT = / (#(?![A-Z/0]+[!?]|N\/A)|\/\/).*/;

type Line = PuzzleEntry | Row | 'blank' | 'comment' | 'rule' | 'text';

/**
 * Finds the puzzles in a text, in order: one a line, as grids, or saved from a spreadsheet.
 * A malformed puzzle gives an entry with an `error`, and reading goes on.
 */
export function* readPuzzles(text: string): Generator<PuzzleEntry> {
  // Workbooks, images and unmarked UTF-16 all have a NUL this early. A later one is just a stray.
  if (text.slice(0, 16).includes('\0')) {
    yield { line: 1, error: 'this is not plain text; save it as CSV or as UTF-8 text' };
    return;
  }
  const lines = text.replace(/^\uFEFF|\r?\n$/g, '').split(/\r\n|\r|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) {
    yield { line: MAX_LINES + 1, error: `the limit is ${MAX_LINES} lines; split the file` };
    return;
  }

  let header: Header | undefined;
  let paragraphs: Paragraph[] = [];
  let gap = 0;
  for (const [index, content] of lines.entries()) {
    const line = classify(content, index + 1, header);
    if (line === 'rule') {
      const open = paragraphs.at(-1);
      open?.rules.push(open.rows.length);
    } else if (line === 'blank' || line === 'comment') {
      gap = line === 'blank' ? Math.min(gap + 1, WIDEST_GAP) : WIDEST_GAP;
    } else if (line === 'text' || 'puzzle' in line || 'error' in line) {
      yield* readParagraphs(paragraphs);
      paragraphs = [];
      if (line === 'text') header = readHeader(content) ?? header;
      else yield line;
    } else {
      if (gap > 0 || paragraphs.length === 0) paragraphs.push({ rows: [], rules: [], gap });
      paragraphs.at(-1)?.rows.push(line);
      gap = 0;
    }
  }
  yield* readParagraphs(paragraphs);
}

function classify(content: string, line: number, header: Header | undefined): Line {
  if (COMMENT.test(content)) return 'comment';
  if (content.length > MAX_LINE_LENGTH) {
    return { line, error: `the line is longer than the limit of ${MAX_LINE_LENGTH} characters` };
  }
  // NFKC turns full-width digits, no-break spaces and a word processor's … into plain ones.
  const whole = content.normalize('NFKC');
  const text = whole.replace(TRAILING_COMMENT, '');
  // A row of tabs alone may be a spreadsheet's row of blanks.
  if (text.trim() === '' && !text.includes('\t'.repeat(8))) return 'blank';
  const read =
    (header && readRecord(text, line, header)) ?? readOneLine(text, line) ?? readRow(text, line);
  // In "Puzzle #3: ...", what looked like a comment holds the puzzle.
  return read === 'text' ? (readOneLine(whole, line) ?? read) : read;
}
