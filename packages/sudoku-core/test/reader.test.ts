import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_LINE_LENGTH, MAX_LINES, readPuzzles } from '../src/reader/index.js';
import { gridForms, lineForms, rowsOf, spacedForms, titles } from './forms.js';
import { dug, EMPTY, INKALA, INKALA_SOLUTION, seed, withCell } from './puzzles.js';

const read = (...lines) => [...readPuzzles(lines.flat().join('\n'))];
const puzzlesIn = (...lines) => read(...lines).map((entry) => entry.puzzle ?? entry.error);
const fault = (line, cause) => ({ line, error: expect.stringContaining(cause) });

const ROWS = rowsOf(INKALA);
const SHEET = gridForms.commas(ROWS);
const RULED = gridForms.ruled(ROWS);
const tableOf = (rows) => gridForms.Markdown(rows).toSpliced(1, 0, `|${'---|'.repeat(9)}`);
const puzzle = dug(17, 60).map((sample) => sample.puzzle);
const oneOf = (forms) => fc.constantFrom(...Object.values(forms));
const upTo = (max) => fc.integer({ min: 0, max });

describe('sound puzzles', () => {
  const named = (kind, forms) => Object.entries(forms).map(([name, form]) => [kind, name, form]);
  test.each([...named('line', lineForms), ...named('grid', { ...gridForms, ...spacedForms })])(
    'a %s, %s',
    (_kind, _name, form) => {
      fc.assert(
        fc.property(puzzle, (grid) => {
          expect(puzzlesIn(form(rowsOf(grid)))).toEqual([grid]);
        }),
        { seed, numRuns: 40 },
      );
    },
  );

  test('any mix of forms, titles and line ends', () => {
    const item = fc.tuple(
      puzzle,
      oneOf({ ...lineForms, ...spacedForms, ...Object.values(gridForms) }),
      fc.constantFrom(...titles, '# a comment', '// 123456789'),
    );
    fc.assert(
      fc.property(fc.array(item), fc.constantFrom('\n', '\r\n', '\r'), (items, end) => {
        const lines = items.flatMap(([grid, form, title]) => [title, ...form(rowsOf(grid))]);
        expect(puzzlesIn(lines.join(end))).toEqual(items.map(([grid]) => grid));
      }),
      { seed, numRuns: 200 },
    );
  });

  const sparse = `${'.'.repeat(9)}${INKALA.slice(9)}`;
  const padding = ',,,,,,,,';
  test.each([
    ['an empty grid', rowsOf(EMPTY), [EMPTY]],
    ['an empty sheet', Array(9).fill(padding), [EMPTY]],
    ['a full grid', [INKALA_SOLUTION], [INKALA_SOLUTION]],
    ['a row that is also a date', ROWS.with(0, '23.4.1987'), [`23.4.1987${INKALA.slice(9)}`]],
    ['grids with nothing between', [ROWS, ROWS], [INKALA, INKALA]],
    ['a blank line after a band', ROWS.toSpliced(3, 0, ' '), [INKALA]],
    ['padding around a sheet', ['Title,,,,,,,,', padding, SHEET, padding, padding], [INKALA]],
    ['padding inside a sheet', SHEET.toSpliced(4, 0, padding), [INKALA]],
    ['padding between sheets', [SHEET, padding, SHEET], [INKALA, INKALA]],
    ['a row of blanks in a sheet', SHEET.with(0, padding), [sparse]],
    ['a margin around a sheet', SHEET.map((row) => `,${row},`), [INKALA]],
    ['numbers with a point', SHEET.map((row) => row.replace(/\d/g, '$&.0')), [INKALA]],
    ['numbers with an exponent', SHEET.map((row) => row.replace(/\d/g, '$&E+00')), [INKALA]],
    ['numbered columns', ['0,1,2,3,4,5,6,7,8', SHEET], [INKALA]],
    ['a table with a row for its header', [tableOf(ROWS), '', tableOf(ROWS)], [INKALA, INKALA]],
    ['a table with an empty header', tableOf(rowsOf(EMPTY + INKALA).slice(8)), [INKALA]],
    [
      'tables with numbered columns',
      [1, 2].map(() => ['', ...tableOf(['123456789', ...ROWS])]),
      [INKALA, INKALA],
    ],
    ['named columns', [Array.from(INKALA, (_, n) => `c${n}`).join(), SHEET.join()], [INKALA]],
    ['a rule between forms', [spacedForms['in bands'](ROWS), '====', ROWS], [INKALA, INKALA]],
    ['a rounded solution', [`${INKALA},8.12754E+80`], [INKALA]],
    ['full-width digits', [INKALA.replace('8', '８')], [INKALA]],
    ['a solution first', ['solution,puzzle', `${INKALA_SOLUTION},${INKALA}`], [INKALA]],
    [
      'a table whose column "Puzzle" holds a number',
      ['| Puzzle | Grid | Level | Note |', '|---|---|---|---|', `| 1 | ${INKALA} | hard | new |`],
      [INKALA],
    ],
    ['a solution first, no header', [`${INKALA_SOLUTION};${INKALA}`], [INKALA]],
  ])('%s', (_name, lines, expected) => {
    expect(puzzlesIn(...lines)).toEqual(expected);
  });
});

describe('malformed puzzles', () => {
  const damageRow = (change) => (rows, row, column) => rows.with(row, change(rows[row], column));
  const damages = {
    'lacks a cell': damageRow((row, column) => withCell(row, column, '')),
    'has a cell too many': damageRow((row, column) => withCell(row, column, `${row[column]}5`)),
    'has a letter for a cell': damageRow((row, column) => withCell(row, column, 'o')),
    'lacks a row': (rows, row) => rows.toSpliced(row, 1),
    'has a row twice': (rows, row) => rows.toSpliced(row, 0, rows[row]),
    'is cut short': (rows, row) => rows.slice(0, 3 + (row % 6)),
  };

  // With no empty row or column, no damage to a spreadsheet can pass for padding.
  const dense = dug(45, 60)
    .map((sample) => sample.puzzle)
    .filter((grid) => !/\.{8}/.test(grid));

  test.each(Object.entries(damages))('one that %s is reported, and alone', (_name, damage) => {
    const form = oneOf([...Object.values(lineForms), ...Object.values(gridForms)]);
    const divider = fc.constantFrom('', '# next', 'Grid 02');
    fc.assert(
      fc.property(dense, form, divider, upTo(8), upTo(8), (grid, write, between, row, column) => {
        const before = [...write(ROWS), between];
        const damaged = write(damage(rowsOf(grid), row, column));
        const entries = read(before, damaged, between, write(ROWS));

        expect(entries.map((entry) => entry.puzzle)).toEqual([INKALA, undefined, INKALA]);
        expect(entries[1].line).toBeGreaterThan(before.length);
        expect(entries[1].line).toBeLessThanOrEqual(before.length + damaged.length);
      }),
      { seed, numRuns: 300 },
    );
  });

  test('a rule between grids keeps a short one from the next', () => {
    const entries = read(ROWS.slice(1), '========', ROWS, ROWS[0], '========', ROWS);
    expect(entries).toEqual([
      fault(1, '8 rows'),
      fault(10, '10 rows'),
      { line: 21, puzzle: INKALA },
    ]);
  });

  test('a ruled grid that lacks a row borrows none from the next', () => {
    const entries = read(RULED.slice(1), '========', RULED, ROWS[0]);
    expect(entries).toEqual([fault(1, 'lines 1 to 23')]);
  });

  test('two wrong row counts never add up to a grid', () => {
    for (const count of [1, 2, 4, 5, 7, 8]) {
      for (const rest of [ROWS.slice(count), [...ROWS.slice(count), ...ROWS]]) {
        const entries = read(ROWS.slice(0, count), '', rest);
        expect(entries).toEqual([fault(1, 'row'), fault(count + 2, 'row')]);
      }
    }
  });

  const padding = ',,,,,,,,';
  test.each([
    ['80 cells', [INKALA.slice(1)], fault(1, 'has 80 cells, not 81')],
    ['82 cells', [`${INKALA}1`], fault(1, 'has 82 cells, not 81')],
    ['a stump', ['8....36...1.'], fault(1, 'the line has 12 cells')],
    ['81 letters', ['a'.repeat(81)], fault(1, '"a" in cell 1')],
    ['a puzzle of 16 by 16', ['AB..C..D.E.F..GH'.repeat(16)], fault(1, '"A" in cell 1')],
    ['an x among dots', [withCell(INKALA, 9, 'x')], fault(1, '"x" at row 2, column 1')],
    ['two on a line', [`${INKALA} ${INKALA}`], fault(1, '2 puzzles')],
    ['a short row', ROWS.with(4, '....457.'), fault(5, 'the row has 8 cells, not 9')],
    ['letters for blanks', ROWS.map((row) => row.replaceAll('.', 'o')), fault(1, '"o" in cell 2')],
    ['a missing row', ROWS.slice(1), fault(1, 'lines 1 to 8 has 8 rows')],
    ['a short grid on a whole one', [ROWS.slice(1), ROWS], fault(1, 'the 17 rows')],
    ['a number in a sheet', SHEET.with(1, ',,36,,,,,,'), fault(2, '"36" in column 3')],
    [
      'a row twice beside a row of blanks',
      SHEET.with(4, padding).concat(SHEET[8]),
      fault(1, 'clearly'),
    ],
    ['a stump with a label', ['Puzzle #3: ........36'], fault(1, 'the line has')],
    ['a stump beside its solution', [`8....36,${INKALA_SOLUTION}`], fault(1, 'has 7 cells')],
    ['a rounded puzzle beside its solution', [`8E+80,${INKALA_SOLUTION}`], fault(1, 'as text')],
    ['groups made whole by a rating', [`${ROWS.join(' ').slice(1)} 5`], fault(1, 'unequal')],
    ['groups with letters for blanks', [ROWS.join().replaceAll('.', 'o')], fault(1, '"o"')],
    ['an extra comma', SHEET.with(2, `,${SHEET[2]}`), fault(3, '10 columns, not 9')],
    ['a short sheet above padding', [SHEET.slice(1), padding, SHEET], fault(1, 'clearly')],
    [
      'a sheet that could start in two rows',
      [padding, SHEET.slice(1), padding],
      fault(2, 'clearly'),
    ],
    [
      'a sheet that could start in two columns',
      SHEET.with(0, padding).map((row) => `${row},`),
      fault(1, 'any 9 of these 10'),
    ],
    ['a rounded number', ['8E+80,8.12754E+80'], fault(1, 'save the column as text')],
    ['a number rounded less', ['8.0000000000360007e+80'], fault(1, 'save the column as text')],
    ['a number with a point', [`${'123450'.repeat(13)}7.0`], fault(1, 'save the column as text')],
    ['a row twice in a table', tableOf(ROWS.toSpliced(4, 0, ROWS[4])), fault(1, '10 rows')],
    ['a lost puzzle', ['quizzes,solutions', `,${INKALA_SOLUTION}`], fault(2, 'is empty')],
    ['a name and a solution', ['Puzzle,Solution', `Easy,${INKALA_SOLUTION}`], fault(2, '"Easy"')],
    ['a binary file', ['PK\x03\x04\0'], fault(1, 'not plain text')],
    ['a long line', ['1'.repeat(MAX_LINE_LENGTH + 1)], fault(1, 'limit')],
    ['too many lines', ['\n'.repeat(MAX_LINES + 1)], fault(MAX_LINES + 1, 'limit')],
  ])('%s', (_name, lines, expected) => {
    expect(read(...lines)).toEqual([expected]);
  });

  test('any text gives only whole puzzles and errors, in order', () => {
    const junk = fc.string({ unit: fc.constantFrom(...'0159..--x,,;\t "|+#aé'), maxLength: 100 });
    const line = fc.oneof(
      junk,
      fc.constantFrom('', ...ROWS, ...SHEET),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.array(line, { size: 'medium' }), (lines) => {
        let previous = 0;
        for (const entry of read(lines)) {
          expect(entry.line).toBeGreaterThan(previous);
          expect(entry.puzzle ?? entry.error).toMatch(entry.error ? /^.+$/s : /^[1-9.]{81}$/);
          previous = entry.line;
        }
      }),
      { seed, numRuns: 300 },
    );
  });
});
