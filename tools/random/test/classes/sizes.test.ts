import { expect, test } from 'vitest';
import { classWith, drawsOf, setOf } from './support.js';

const rows = `int t[3][] = '{'{1}, '{2, 3}, '{4, 5, 6}}; rand int r, i, x;`;

test.for([
  [`${rows} constraint k { x == t[r][i]; }`, '123456'],
  [`${rows} constraint k { x == t[r][1]; }`, '35'],
  [
    `rand bit t[2][]; rand int r, x;
     constraint k { foreach (t[i]) t[i].size() == 2 * i; t[r][x]; }`,
    '01',
  ],
])('only the row that is chosen must have room: %s', async ([body, values]) => {
  expect(setOf(await drawsOf(body, 100), ({ x }) => x).join('')).toBe(values);
});

test('an index that no row has is an error', async () => {
  await expect(drawsOf(`${rows} constraint k { t[r][3]; }`, 1)).rejects.toThrow('index 3 outside');
});

test.for([
  ['solve i before d; d[i];', '0/1 0/2 1/2'],
  ['d[same(i)];', '0/1 0/2 1/2'],
  ['i == 1; d[i];', '1/2'],
  ['d.size() == 1; i == same(i); i == 3 || d[i];', '0/1 3/1'],
  ['d.size() == 0; i == same(i); i == 3 || word[i];', '0/0 1/0 3/0'],
  ['d.size() == 0; 6 / same(i) > 2;', '1/0 2/0'],
  ['d.size() == i; word == 0 || 6 / i == 3;', '0/0 1/1 2/2'],
])(
  'an index or a divisor that is known early is still random: %s',
  async ([constraints, pairs]) => {
    const draws = await drawsOf(
      `rand bit d[]; rand bit [1:0] i, word;
     function int same(int x); return x; endfunction
     constraint k { d.size() < 3; ${constraints} }`,
      80,
    );
    expect(setOf(draws, ({ d, i }) => `${i}/${d.length}`).join(' ')).toBe(pairs);
  },
);

test.for([
  'd[m] == 7;',
  'foreach (d[i]) { soft d[i] < 9; d[i] <= m; } unique {d};',
  'if (m == 0) foreach (d[i]) i == 0;',
  'm inside {d}; foreach (d[i]) d[i] == i;',
  "d.sum() with (int'(item > m)) == 0; unique {d};",
  'foreach (d[i]) d[i] dist {[0:m] := 1}; unique {d};',
])('a randc keeps its cycle, whatever sizes it rules out: %s', async (constraints) => {
  const draws = await drawsOf(
    `randc bit [1:0] m; rand bit [3:0] d[]; constraint k { d.size() inside {[1:4]}; ${constraints} }`,
    40,
  );
  for (let start = 0; start < draws.length; start += 4)
    expect(setOf(draws.slice(start, start + 4), ({ m }) => m)).toHaveLength(4);
});

test('a soft bound on a size gives way to a hard one, and is an error with none', async () => {
  const body = (hard) => `rand bit d[];
    constraint k { soft d.size() < 3; d.sum() with (int'(item)) == 4; ${hard} }`;
  expect(setOf(await drawsOf(body('d.size() < 6;'), 30), ({ d }) => d.length).join('')).toBe('45');
  await expect(drawsOf(body(''), 1)).rejects.toThrow('nothing else bounds the size of d');
});

test('a clash with the only bound on a size is a conflict', async () => {
  const source = await classWith(
    'rand bit d[]; constraint most { d.size() < 3; } constraint least { d.size() > 2; }',
  );
  await expect(source.randomize()).rejects.toMatchObject({ conflict: ['most', 'least'] });
});
