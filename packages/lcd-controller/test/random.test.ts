import { Coverage, dist, enumeration, integer, list, Randomizer, when } from '@gatewright/random';
import { testbench } from '@gatewright/sim/vitest';
import { expect } from 'vitest';
import { atRealTiming, start } from './bench.js';

const [columns, rows] = [20, 4];
const test = testbench(atRealTiming({ CLOCK_HZ: 200_000, COLUMNS: columns, ROWS: rows }));

function editSource(seed) {
  return new Randomizer({
    seed,
    variables: {
      first: enumeration('move', 'clear', 'glyph'),
      row: integer(0, rows - 1),
      column: integer(0, columns - 1),
      text: list(integer(0x20, 0x7d), 12),
    },
    constraints: {
      mix: ({ first }) =>
        dist(first, [
          { values: 'move', each: 6 },
          { values: ['clear', 'glyph'], each: 1 },
        ]),
      edges: ({ column }) =>
        dist(column, [
          { values: [0, 15], shared: 1 },
          { values: [16, 19], shared: 1 },
        ]),
      // The display's font has a yen sign in place of the backslash.
      printable: ({ text }) => text.every((code) => code.ne(0x5c)),
      visible: ({ first, text }) => when(first.ne('move'), text.size.gt(0)),
    },
  });
}

test('constrained-random edits leave the right screen, and reach every bin', async ({
  dut,
  annotate,
}) => {
  const coverage = new Coverage({
    'text after a clear': ({ first }) => first === 'clear',
    'text after a glyph': ({ first }) => first === 'glyph',
    'a move with no text': ({ start, end }) => start === end,
    'ends in the last column': ({ start, end }) => end > start && end % columns === 0,
    'runs on to the next row': ({ start, end }) => (start % columns) + end - start > columns,
    'runs on from the last row to the first': ({ end }) => end > rows * columns,
  });
  const { display, lcd } = await start(dut);
  const screen = Array(rows * columns).fill(' ');
  let cursor = 0;

  for (const { first, row, column, text } of await editSource(dut.seed).randomizeMany(200)) {
    if (first === 'move') {
      await lcd.moveTo(row, column);
      cursor = row * columns + column;
    } else if (first === 'clear') {
      await lcd.clear();
      screen.fill(' ');
      cursor = 0;
    } else {
      await lcd.defineGlyph(row, Array(8).fill(column));
    }
    await lcd.print(String.fromCharCode(...text));
    coverage.sample({ first, start: cursor, end: cursor + text.length });
    for (const code of text) {
      screen[cursor] = String.fromCharCode(code);
      cursor = (cursor + 1) % screen.length;
    }
    expect(display.rows().join('')).toBe(screen.join(''));
  }
  await annotate(coverage.report(), 'coverage');
  expect(coverage.holes).toEqual([]);
});
