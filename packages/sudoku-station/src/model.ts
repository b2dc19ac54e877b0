import type { Grid } from '@gatewright/sudoku-core';
import type { StationInput } from './input.js';
import { CANCEL, ERASE, keysOf, LOST, STRAY } from './keys.js';

/** A line as the terminal shows it, or the place of the answer to a puzzle. */
export type ExpectedReply = string | { readonly puzzle: Grid };

const LONGEST_LINE = 511;
const WRONG_ROWS = 'Refused: grid not 9 rows; send 9, then an empty line';

interface Line {
  readonly text: string;
  /** The reply, if the line is rejected whatever came before it. */
  readonly rejection?: string;
}

/** What is left of a line's keys after erasing. */
function edit(keys: string, ending: string): Line {
  let text = '';
  let overflowed = false;
  for (const key of keys.replaceAll(LOST, '')) {
    if (key === ERASE) text = text.slice(0, -1);
    else if (text.length < LONGEST_LINE) text += key;
    else overflowed = true;
  }

  const reject = (rejection: string): Line => ({ text, rejection });
  if (ending === CANCEL) return reject('Cancelled');
  if (keys.includes(LOST)) return reject('Refused: input was lost; noise, or too much at once');
  if (overflowed) return reject('Refused: line too long');
  const column = text.indexOf(STRAY) + 1;
  if (column > 0) return reject(`Refused: bad column ${column}; use 1-9, and . or 0`);
  const { length } = cellsOf(text);
  return [0, 9, 81].includes(length) ? { text } : reject(`Refused: ${length} of 81 cells`);
}

function cellsOf(text: string): string {
  return text.replaceAll(' ', '');
}

function promptAfter(rows: readonly string[]): string {
  if (rows.length === 0) return '> ';
  return rows.length === 9 ? 'Enter solves> ' : '+ ';
}

/**
 * The lines that a station at its first prompt sends back for some input, echoes included. It has
 * no clock, so it holds while the queue does not overflow and no search is long.
 */
export function expectedReplies(...inputs: StationInput[]): ExpectedReply[] {
  const replies: ExpectedReply[] = [];
  let rows: string[] = [];
  const parts = keysOf(inputs).split(/([␊␃])/);
  for (let index = 0; index + 1 < parts.length; index += 2) {
    const { text, rejection } = edit(parts[index] ?? '', parts[index + 1] ?? '');
    const cells = cellsOf(text);
    replies.push(promptAfter(rows) + text);

    if (rejection !== undefined) {
      replies.push(rejection);
    } else if (cells.length === 81) {
      if (rows.length > 0) replies.push(WRONG_ROWS);
      replies.push({ puzzle: cells });
    } else if (text === '') {
      if (rows.length > 0) replies.push(rows.length === 9 ? { puzzle: rows.join('') } : WRONG_ROWS);
    } else {
      // A row, or a rule between rows: the grid goes on.
      if (cells !== '') rows.push(cells);
      continue;
    }
    rows = [];
  }
  return replies;
}
