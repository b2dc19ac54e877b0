// The forms of a grid's row, and the titles and rules that stand among rows.

import { SIDE } from '../grid.js';
import { cellOfField, isCell } from './cells.js';
import { BAND, DRAWING, isWide, TEXT, type Tokens } from './tokens.js';

/** A line that was meant as a row, whether or not it is sound. An empty field is the cell ''. */
export interface Row {
  line: number;
  cells: string[];
  unit: 'cell' | 'column';
}

/** A title's fields may name the columns of a table. */
export interface Title {
  title: string[];
}

/** Titles with no text in them. */
const NUMBERINGS = [
  /^(\(|\p{L}[.°-]?)?[1-9]?\d{1,3}\p{L}?[.:)]?$/u, // 12, 12., (12), A3
  /^\d\d?[./x×]\d\d?$/, // 11.9, 1/50, 9x9
  /^([-=*~]{2,}) +\d\d? +\1$/, // --- 12 ---
  /^(20\d\d([-./]\d\d?){2}|(\d\d?[-./]){2}20\d\d)([ T]|$)/, // 2024-05-01
  /^(19\d\d([-./]\d\d){2}|(\d\d[-./]){2}19\d\d)$/, // 01.05.1987 in full, as 23.4.1987 is a row
];

/** `,,3,6,,,,,` or `|   |   | 3 | 6 |…`, where every field is a cell. */
export function readSheetRow({ fields, line }: Tokens): Row | undefined {
  const cells = fields.map(cellOfField);
  const isRow = cells.every((cell) => cell === '') || !isWide(cells);
  const fits = cells.length >= SIDE && isRow && cells.every(isCell);
  return fits ? { line, cells, unit: 'column' } : undefined;
}

/** `..36.....` or `. . 3 | 6 . . | . . .`. What is not plainly a rule or a title is a damaged row. */
export function readTextRow({ fields, words, line }: Tokens): Row | 'rule' | Title {
  const text = words.join(' ');
  const cells = Array.from(text.replace(/[ !+:]/g, ''));
  const filled = fields.filter((field) => field !== '');
  const inColumns = fields.length > BAND;
  const title = { title: fields };

  // Columns that start with a cell are a row, even with one number in them.
  const mayBeTitle = !inColumns || !isCell(fields[0] ?? '');
  if (mayBeTitle && NUMBERINGS.some((form) => form.test(filled.join(' ')))) return title;

  const isNineCells = cells.length === SIDE && cells.every(isCell);
  if (cells.length === 0 || (DRAWING.test(text) && (!isNineCells || /[+:]/.test(text)))) {
    return 'rule';
  }
  if (inColumns && !(isNineCells && filled.every((field) => field.length >= BAND))) {
    return isSheetTitle(filled) ? title : { line, cells: fields, unit: 'column' };
  }
  const isTitle = TEXT.test(text) ? !holdsRow(text) : !cells.some(isCell);
  return isTitle ? title : { line, cells, unit: 'cell' };
}

/** Beside text, nine cells are a row if they come first, stand singly or have dots: no number does. */
function holdsRow(text: string): boolean {
  const [cells = ''] = /([\d.] ?){9,}/.exec(text) ?? [];
  return /\d/.test(cells) && (text.startsWith(cells) || /(\S ){8}|\.\./.test(cells));
}

/** `Puzzle,7,,,` or `A,B,C,…`: names, and no more cells than names. */
function isSheetTitle(filled: string[]): boolean {
  const names = filled.filter((field) => /\p{L}/u.test(field) && !isCell(field));
  const cells = filled.filter(isCell);
  if (names.some((name) => TEXT.test(name))) return cells.length <= names.length;
  return cells.length === 0 && new Set(names).size > 1;
}
