import { describe, expect, test } from 'vitest';
import { misfit, share } from '../support.js';
import { classWith, drawsOf, fromSource, setOf } from './support.js';

describe('solutions', () => {
  test.for([
    [
      'rand int x; constraint k { x inside {1, [4:6], [2147483646:$]}; }',
      '1 4 5 6 2147483646 2147483647',
    ],
    ["rand int x; constraint k { x < 'd3; }", '0 1 2'],
    ["rand int x; constraint k { x inside {[-2:0], 'h7}; }", '-1 -2 0 7'],
    ["rand byte x; constraint k { x inside {-2, 8'hfd}; }", '-2 -3'],
    ["rand int x; constraint k { x dist {[-2:0] := 1, 8'd7 := 1}; }", '-1 -2 0 7'],
    ["rand byte x; constraint k { x dist {[$:-127] := 1, 8'd7 := 1}; }", '-127 -128 7'],
    ["rand byte x; constraint k { x dist {0 := 1, 8'hff := 1}; }", '-1 0'],
    [
      "function bit f(int v); return v inside {[-1:0], 8'd2}; endfunction rand bit signed [2:0] x; constraint k { f(x); }",
      '-1 0 2',
    ],
    ["int s[] = '{3, 9}; rand byte x; constraint k { x inside {s}; }", '3 9'],
    ['typedef enum bit [2:0] {A = 1, B = 4, C} e; rand e x; constraint k { x != B; }', 'A C'],
    ['typedef enum {A = -1, B = 7} e; rand e x;', 'A B'],
    ['rand bit [3:0] x; constraint k { $countones(x) == 3; $onehot(x[1:0]); }', '13 14'],
    ['rand int x; rand int n; constraint k { x == 2 ** n; n inside {[2:4]}; }', '4 8 16'],
    ['rand int x; rand int n; constraint k { x == 3 ** n; n inside {[0:2]}; }', '1 3 9'],
    ['rand bit [3:0] x; constraint k { $clog2(x) == 2; }', '3 4'],
    ['rand bit [1:0] x; constraint k { 6 / x >= 0; }', '1 2 3'],
    ['rand bit [1:0] x; constraint k { 6 / x == 3 || x == 0; }', '0 2'],
    ["int t[3:1] = '{5, 6, 5}; rand int x; constraint k { t[x] == 5; }", '1 3'],
    ["bit [0:7] t = 8'b0110_0000; rand int x; constraint k { t[x]; }", '1 2'],
    [
      'rand bit [1:0] x[3]; constraint k { foreach (x[i]) if (i > 0) x[i] > x[i-1]; x[0] == 0; }',
      '0,1,2 0,1,3 0,2,3',
    ],
    ['rand bit x[2]; constraint k { foreach (x[i]) x[i] > x[i-1] || i == 0; }', '0,1'],
    [
      'rand bit x[2][2]; constraint k { foreach (x[, j]) x[1][j] == j; foreach (x[i, ]) x[0][i] == 1; }',
      '1,1,0,1',
    ],
    ['rand bit x[2][2]; constraint k { foreach (x[i][j]) x[i][j] == (i == j); }', '1,0,0,1'],
    ['rand bit [2:0] x; constraint k { foreach (x[i]) x[i] == (i != 1); }', '5'],
    ['rand bit x[3]; constraint k { x.sum() == 1; x[0]; }', '1,0,0 1,1,1'],
    ["rand bit x[3]; constraint k { x.sum() with (int'(item)) == 1; x[0]; }", '1,0,0'],
    ['rand bit [1:0] x[2]; constraint k { x.sum(e) with (e * (e.index + 1)) == 4; }', '0,2 2,1'],
    [
      "rand bit [1:0] x[2]; constraint k { x.product() with (int'(item)) == 6; x.xor() == 1; x.and() == 2; x.or() == 3; }",
      '2,3 3,2',
    ],
    ['rand bit [1:0] x[2], y; constraint k { unique {x, y}; y == 0; x[0] < 2; }', '1,2 1,3'],
    ['rand bit [7:0] x; constraint k { soft x == 1; soft x == 2; soft x == 300; }', '2'],
    ['rand bit [1:0] x; constraint k { soft x == 1; } constraint l { disable soft x; }', '0 1 2 3'],
    [
      'rand bit [2:0] x, y; function int f(int v); return v * v; endfunction constraint k { f(x) == y; }',
      '0 1 2',
    ],
    [
      'rand int x, y, z; function int f(int v); return v + 1; endfunction constraint k { x == f(y); y == f(z); z inside {1, 2}; }',
      '3 4',
    ],
    ['string s = "ab"; real r = 1.5; rand int x; constraint k { x == s.len() + int\'(r); }', '4'],
    ['rand bit [1:0] x, y; constraint k { y == 2; x dist {[y:3] := 1}; }', '2 3'],
  ])('%s', async ([body, expected]) => {
    expect(setOf(await drawsOf(body, 120), ({ x }) => x).join(' ')).toBe(expected);
  });

  test('a sum wraps at its width, which is said once', async () => {
    const randomizer = await classWith("rand bit [7:0] a, b;\nconstraint k { a + b == 8'd4; }");
    const draws = await randomizer.randomizeMany(4000);
    expect(setOf(draws, ({ a, b }) => a + b)).toEqual(['4', '260']);
    expect(setOf(draws, ({ a }) => a)).toHaveLength(256);
    expect(randomizer.warnings).toEqual([
      expect.stringMatching(/t\.sv:3: this sum is 8 bits wide/),
    ]);
  });

  test.for([
    ['rand bit m[4]; constraint k { m.sum() == 1; }', 'sum() is 1 bit wide'],
    ['rand int m[12]; constraint k { m.sum() == 100; }', 'sum() is 32 bits wide'],
    ['rand bit [7:0] a, b; constraint k { a + b == 4; }', undefined],
    ["rand bit [7:0] a, b; constraint k { 8'(a + b) == 8'd4; }", undefined],
    [
      'rand byte m[4]; constraint k { m.sum() == 20; foreach (m[i]) m[i] inside {[0:9]}; }',
      undefined,
    ],
    ['rand int a, b; constraint k { a + b == 10; a > 0; b > 0; }', undefined],
  ])('%s: %s', async ([body, warning]) => {
    const randomizer = await classWith(body);
    await randomizer.randomizeMany(20);
    expect(randomizer.warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
    expect(randomizer.lastDraw.uniform).toBe(true);
  });

  test('a packed structure has its fields, and bits that nothing reads are random too', async () => {
    const draws = await drawsOf(
      `typedef struct packed { bit signed [1:0] s; bit [1:0] u; bit free; } t;
       rand t x; constraint k { x.s < 0; x.u == 3; }`,
      100,
    );
    expect(setOf(draws, ({ x }) => [x.s, x.u, x.free])).toEqual([
      '-1,3,0',
      '-1,3,1',
      '-2,3,0',
      '-2,3,1',
    ]);
  });

  test('randc takes each value once in a cycle, while state changes', async () => {
    const draws = await drawsOf(
      `randc int x; rand int y; int n;
       function void post_randomize(); n++; endfunction
       constraint k { x inside {[1:5]}; y == n; }`,
      15,
    );
    for (const start of [0, 5, 10])
      expect(setOf(draws.slice(start, start + 5), ({ x }) => x)).toHaveLength(5);
    expect(draws.map(({ y }) => Number(y))).toEqual([...draws.keys()]);
  });

  test('packages, parameters, inheritance and nested objects', async () => {
    const source = `
      package p;
        parameter LIMIT = 3;
        class leaf; rand int v; constraint k { v inside {[0:LIMIT]}; soft v == 0; } endclass
        class base #(type T = int); rand T x; constraint k { x == 1; } constraint l { x > 0; } endclass
      endpackage
      class c #(N = 1) extends p::base #(byte);
        rand p::leaf one = new, more[];
        p::leaf state = new;
        function new(); state.v = 2; more = new[N]; foreach (more[i]) more[i] = new; endfunction
        constraint k { x < 3; x != 1; }
        constraint m { soft one.v == state.v; foreach (more[i]) more[i].v == i + 2; }
      endclass`;
    const randomizer = await fromSource(source, { parameters: { N: 2 } });
    expect(await randomizer.randomize()).toEqual({
      x: 2n,
      one: { v: 2n },
      more: [{ v: 2n }, { v: 3n }],
    });
    await expect(
      (await fromSource(source, { parameters: { N: 3 } })).randomize(),
    ).rejects.toMatchObject({ conflict: ['leaf::k', 'm'] });
    await expect(fromSource(source, { parameters: { n: 3 } })).rejects.toThrow(
      "parameter 'n' does not exist",
    );
  });
});

describe('odds', () => {
  const fit = async (body, keyOf, weights) =>
    misfit((await drawsOf(body, 3000)).map(keyOf), new Map(Object.entries(weights)));

  test.for([
    [
      'rand int x; constraint k { x dist {0 := 2, [1:2] := 1, [3:4] :/ 1, 5 := 0}; }',
      { 0: 4, 1: 2, 2: 2, 3: 1, 4: 1 },
    ],
    ['rand bit x; rand bit [3:0] y; constraint k { x -> y == 0; }', { 0: 16, 1: 1 }],
    [
      'rand bit x; rand bit [3:0] y; constraint k { x -> y == 0; solve x before y; }',
      { 0: 1, 1: 1 },
    ],
    [
      'rand bit [1:0] x; rand byte q[]; constraint k { q.size() == x; foreach (q[i]) q[i] > 0; }',
      { 0: 1, 1: 1, 2: 1, 3: 1 },
    ],
    [
      'rand bit x; rand byte q[]; constraint k { q.size() <= (x ? 30 : 0); solve x before q; }',
      { 0: 1, 1: 1 },
    ],
    [
      "randc bit [1:0] x; rand bit q[]; constraint k { q.size() < 4; q.sum() with (int'(item)) == x; }",
      { 0: 1, 1: 1, 2: 1, 3: 1 },
    ],
    [
      'randc bit x; rand bit q[]; constraint k { q.size() < 4; foreach (q[i]) x || i == 0; }',
      { 0: 1, 1: 1 },
    ],
    [
      'rand bit x; rand bit q[]; constraint k { q.size() < 4; foreach (q[i]) x || i == 0; solve x before q; }',
      { 0: 1, 1: 1 },
    ],
    // Most sizes leave no solution if x is 1, and that must not change its odds.
    [
      `rand bit x; rand bit q[]; constraint k { x dist {0 := 1, 1 := 3}; q.size() inside {[0:(x ? 7 : 0)]};
       x -> q.sum() with (int'(item)) == 6; }`,
      { 0: 1, 1: 3 },
    ],
  ])('%s', async ([body, weights]) => {
    expect(await fit(body, ({ x }) => x, weights)).toBeLessThan(3.5);
  });

  test('a packet', async () => {
    const draws = await drawsOf(
      `typedef enum bit {READ, WRITE} kind_e;
       rand kind_e kind; rand bit [31:0] address; rand bit [4:0] length; rand byte unsigned payload[];
       constraint mix { kind dist {READ := 1, WRITE := 3}; }
       constraint place { address[1:0] == 0; address inside {[0:'hffff], ['h8000_0000:'h8000_ffff]}; }
       constraint size { length inside {[1:8]}; payload.size() == length; address[11:0] + length <= 4096; }
       constraint content { foreach (payload[i]) kind == READ -> payload[i] == 0; }`,
      8000,
    );
    expect(share(draws, ({ kind }) => kind === 'READ')).toBeCloseTo(0.25, 1.5);
    expect(share(draws, ({ address }) => address >> 31n)).toBeCloseTo(0.5, 1.5);
    const isRight = ({ kind, address, length, payload }) =>
      address % 4n === 0n &&
      (address % 4096n) + length <= 4096n &&
      payload.length === Number(length) &&
      (kind === 'WRITE' || payload.every((byte) => byte === 0n));
    expect(share(draws, isRight)).toBe(1);
  });
});

describe('sizes', () => {
  test.for([
    ['rand int q[];', '0'],
    [
      'rand int q[] = new[3]; constraint k { foreach (q[i]) if (i < q.size() - 1) q[i] < q[i+1]; }',
      '3',
    ],
    ['rand int q[$]; constraint k { q.size() inside {[1:3]}; q[$] == 7; }', '1 2 3'],
    ['rand int q[$:2]; constraint k { q.size() > 1; }', '2 3'],
    ['rand int q[]; constraint k { soft q.size() inside {[4:5]}; }', '4 5'],
    ['rand bit [1:0] q[]; constraint k { q.size() inside {[3:9]}; unique {q}; }', '3 4'],
    ['rand bit q[]; constraint k { q.size() < 4; soft q.size() == 3; unique {q}; }', '0 1 2'],
    ['rand byte q[]; rand bit [3:0] n; constraint k { q.size() * 4 == n; }', '0 1 2 3'],
    [
      "rand bit q[], n[]; constraint k { n.size() == 2; q.size() == n.sum() with (int'(item)); }",
      '0 1 2',
    ],
  ])('%s', async ([body, expected]) => {
    expect(setOf(await drawsOf(body, 60), ({ q }) => q.length).join(' ')).toBe(expected);
  });

  test('arrays of arrays are sized from the outside in', async () => {
    const draws = await drawsOf(
      'rand int q[][]; constraint k { q.size() inside {2, 3}; foreach (q[i]) q[i].size() == i; foreach (q[i, j]) q[i][j] == i + j; }',
      20,
    );
    expect(setOf(draws, ({ q }) => q.join('|'))).toEqual(['|1', '|1|2,3']);
  });
});

describe('errors', () => {
  test('a conflict names the blocks that clash, with their lines', async () => {
    const randomizer = await classWith(
      'rand int a, b;\nconstraint low { a < b; }\nconstraint odd { a[0]; }\nconstraint high { b < a; }',
    );
    const error = await randomizer.randomize().catch((thrown) => thrown);
    expect(error.conflict).toEqual(['low', 'high']);
    expect(error.message).toMatch(/t\.sv:3: low\n.*t\.sv:5: high/);
  });

  test('so does one that no size escapes', async () => {
    const body =
      'rand bit q[]; constraint n { q.size() inside {[3:5]}; } constraint z { q[0]; } constraint u { unique {q}; }';
    await expect(drawsOf(body, 1)).rejects.toMatchObject({ conflict: ['n', 'u'] });
  });

  test.for([
    [
      'rand int q[]; constraint k { q.size() > 3; }',
      'nothing bounds the size of q, and a random array may have at most 65,536',
    ],
    ['rand int q[]; constraint k { q.size() == 2000000; }', 'at most 65,536'],
    ['rand int q[2]; constraint k { foreach (q[i]) q[i] < q[i+1]; }', 'index 2 outside q'],
    ['rand c other; rand int x; constraint k { x == other.x; }', 'x of a null handle'],
    ['logic [3:0] s; rand int x; constraint k { x == s; }', 'an X or a Z'],
    [
      "rand bit [3:0] x; constraint k { x inside {4'b1?0?}; }",
      "'x' and 'z' values are not allowed",
    ],
    ['rand real r;', 'the random real r'],
    ['rand int m[string];', 'associative array m'],
    ['typedef struct { rand int a; } t; rand t s;', 'unpacked structure s'],
    ['randc int x;', 'randc variable may have 65,536 values'],
    ['rand int x; constraint k { x * 1.5 < 9.0; }', 'a random value as a real'],
    ['rand int q[3]; constraint k { 4 inside {q.max()}; }', 'max() of a random value'],
    [
      'rand int x; function void post_randomize(); $fatal(1, "no %0d", 4); endfunction',
      '$fatal: no 4',
    ],
    ['rand int x; function void post_randomize(); assert (0); endfunction', 'assertion failed'],
  ])('%s', async ([body, message]) => {
    const error = await drawsOf(body, 1).catch((thrown) => thrown);
    expect(error.message).toContain(message);
    expect(error.message).toContain('t.sv:2:');
  });
});
