import { SIDE } from '../grid.js';
import { hasBlank } from './cells.js';
import type { Row } from './row.js';

/** Nine dashes are a row of blanks in a grid that marks its blanks so, and a rule in any other. */
export function withoutRules(rows: Row[]): Row[] {
  const isStroke = (row: Row): boolean => /^([-_*])\1{8}$/.test(cellsOf(row));
  const others = rows
    .filter((row) => !isStroke(row))
    .map(cellsOf)
    .join('');
  // With no other blank to go by, the rows stay if they make whole bands of one grid.
  if (!hasBlank(others) && rows.length % 3 === 0 && rows.length <= SIDE) return rows;
  const marks = new Set(others);
  return rows.filter((row) => !isStroke(row) || marks.has(cellsOf(row).charAt(0)));
}

function cellsOf(row: Row): string {
  return 'cells' in row ? row.cells : '';
}
