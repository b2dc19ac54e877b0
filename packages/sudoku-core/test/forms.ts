/** The ways in which people write a puzzle down. Each form turns rows of cells into lines. */

export const rowsOf = (grid) => grid.match(/.{9}/g);

const marked = (row, mark) => row.replaceAll('.', mark);
const threes = (row) => row.match(/.{1,3}/g);
const sheetRow = (row, separator) => [...row].map((cell) => marked(cell, '')).join(separator);
const banded = (lines, rule) =>
  lines.flatMap((line, n) => (n === 3 || n === 6 ? [rule, line] : [line]));
const spaced = (row, bar) =>
  threes(row)
    .map((three) => [...three].join(' '))
    .join(bar);

export const lineForms = {
  dots: (rows) => [rows.join('')],
  zeros: (rows) => [marked(rows.join(''), '0')],
  dashes: (rows) => [marked(rows.join(''), '-')],
  crosses: (rows) => [marked(rows.join(''), 'x')],
  rated: (rows) => [`${rows.join('')}  ED=10.7/10.7/2.6`],
  'rated with one digit': (rows) => [`${rows.join('')} 5`],
  labelled: (rows) => [`Puzzle 12: ${rows.join('')} # from a book`],
  numbered: (rows) => [`Puzzle #3: ${rows.join('')}`],
  hashed: (rows) => [`0000183b305c ${marked(rows.join(''), '0')} 1.2`],
  'with a count': (rows) => [`${rows.join('')}:1:${'123456789'.repeat(9)}`],
  JSON: (rows) => [JSON.stringify({ puzzle: rows.join(''), cycles: 12 })],
  'row by row': (rows) => [rows.join(' ')],
  'band by band': (rows) => [
    rows
      .join('')
      .match(/.{1,27}/g)
      .join(' '),
  ],
  'in groups, with a solution': (rows) => [`Easy: ${rows.join(' ')} ${'123456789'.repeat(9)}`],
  'a column for each cell': (rows) => [sheetRow(rows.join(''), ',')],
  'nested arrays': (rows) => [JSON.stringify(rows.map((row) => [...marked(row, '0')].map(Number)))],
};

export const gridForms = {
  plain: (rows) => rows,
  zeros: (rows) => rows.map((row) => marked(row, '0')),
  underscores: (rows) => rows.map((row) => [...marked(row, '_')].join(' ')),
  dashes: (rows) => rows.map((row) => marked(row, '-')),
  indented: (rows) => rows.map((row) => `\t${row} `),
  ruled: (rows) =>
    banded(
      rows.map((row) => spaced(row, ' | ')),
      '------+-------+------',
    ),
  'ruled by nine dashes': (rows) =>
    banded(
      rows.map((row) => threes(row).join('|')),
      '---|---|---',
    ),
  boxed: (rows) => [
    '┌───────┬───────┬───────┐',
    ...banded(
      rows.map((row) => `│ ${spaced(row, ' │ ')} │`),
      '├───────┼───────┼───────┤',
    ),
    '└───────┴───────┴───────┘',
  ],
  framed: (rows) => [
    '.-------.-------.-------.',
    ...rows
      .map((row) => `| ${spaced(row, ' | ')} |`)
      .flatMap((line, n) => (n % 3 === 2 ? [line, ':-------+-------+-------:'] : [line])),
  ],
  annotated: (rows) => rows.map((row, n) => `Row ${(n % 9) + 1}: ${row} #checked`),
  commas: (rows) => rows.map((row) => sheetRow(row, ',')),
  semicolons: (rows) => rows.map((row) => sheetRow(row, '; ')),
  tabs: (rows) => rows.map((row) => sheetRow(row, '\t')),
  quoted: (rows) => rows.map((row) => `"${sheetRow(row, '","')}"`),
  arrays: (rows) => rows.map((row) => `  [${[...marked(row, '0')].join(', ')}],`),
  Markdown: (rows) => rows.map((row) => `| ${[...marked(row, ' ')].join(' | ')} |`),
};

/** These have blank lines inside, so a blank line alone does not set one apart from the next. */
export const spacedForms = {
  'in bands': (rows) => banded(rows, ''),
  'double-spaced': (rows) => rows.flatMap((row) => ['', row]),
};

export const titles = [
  'Grid 01',
  'Puzzle 123456789',
  'Puzzle #3 (2012), "hard',
  '17 clues',
  '12.',
  '2024-05-01',
  '2024-05-01T12:00:00Z',
  '01.05.1987',
  '1987-12-25',
  '9x9 Sudoku',
  '11.9',
  'Sudoku 2024-05-01, no. 12345678',
  '数独 1',
  '--- 4 ---',
  '=========== Easy ===========',
  'Puzzle,7,,,,,,,',
  'A,B,C,D,E,F,G,H,I',
  'sep=;',
  '```csv',
  'From https://example.org/puzzles/2012/the-hardest-sudoku-in-the-world/index.html',
];
