import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { prove } from '../src/index.js';
import { project } from './support.js';

async function results(options) {
  const all = [];
  for await (const result of prove(options)) all.push(result);
  return all;
}

async function proveText(body, options = {}) {
  project({
    'top.v': `module top(input clk, en); reg [7:0] n = 0; always @(posedge clk) if (en) n <= n == 99 ? 0 : n + 1;\n${body}\nendmodule`,
  });
  const [result] = await results({ sources: ['top.v'], top: 'top', depth: 8, ...options });
  return result;
}

test('an assertion counts inside a module marked keep_hierarchy', async () => {
  project({
    'top.v': `(* keep_hierarchy *) module inner(input a); always @* assert (a); endmodule
      module top(input clk, a); inner u(a); endmodule`,
  });
  const [result] = await results({ sources: ['top.v'], top: 'top', depth: 4 });
  expect(result.status).toBe('failed');
});

test.each([
  ['always @* assert (n < 100);', 'proved', /assertions: 1/],
  ['always @(posedge clk) assert (n < 100);', 'proved', /assertions: 1/],
  ['always @* assume (!en); always @* assert (n == 0);', 'proved', /assertions: 1/],
  ['always @* assert (n != 50);', 'bounded', /assertions: 1/],
  [
    'always @* assert (n < 100);\nalways @* assert (n != 3);',
    'failed',
    /^\S+top\.v:3: assertion broken at step 4$/,
  ],
  ['reg unset; always @(posedge clk) unset <= 0; always @* assert (!unset);', 'failed', /step 1/],
  ["wire x = 1'bx; always @* assert (!x);", 'failed', /step 1/],
  ['always @(posedge clk) assert (n != 3);', 'failed', /step 5/],
  ['always @* if ($initstate) assume (!en); always @* assert (n != 3);', 'failed', /step 5/],
  ['initial assume (!en); always @* assert (n != 3);', 'failed', /step 5/],
  ['always @(posedge clk) if (n > 0) assert ($past(n) <= n);', 'proved', /assertions: 1/],
  ['always @(posedge clk) if (n > 0) assert ($past(n) < n);', 'failed', /step 4/],
  ['(* anyconst *) reg k; always @(posedge clk) if (n) assert ($stable(k));', 'proved', /: 1/],
  ['(* anyconst *) reg [3:0] k; always @* assert (k != 9);', 'failed', /step 1/],
  ['(* anyseq *) wire k; always @(posedge clk) if (n) assert ($stable(k));', 'failed', /step 3/],
  ['wire k = $anyseq; always @(posedge clk) if (n) assert ($stable(k));', 'failed', /step 3/],
  [
    'reg m = 0; always @(posedge clk or posedge en) if (en) m <= 0; else m <= 1; always @* assert (!(en && m));',
    'proved',
    /assertions: 1/,
  ],
  [
    `reg m = 0; always @(posedge clk or posedge en or posedge n[0]) if (en) m <= 0; else if (n[0]) m <= 1; else m <= 0;
    always @* if (en || n[0]) assert (m == !en);`,
    'proved',
    /assertions: 1/,
  ],
  [
    `reg [1:0] t; always @* case (n[3:0]) 0: t = 2'bx1; 1, 2, 3, 4, 5, 6, 7, 8: t = 1; default: t = 0; endcase
    always @* assert (!t[1]);`,
    'failed',
    /step 1/,
  ],
  ['', 'vacuous', /no assertion/],
  ['always @* if (0) assert (n == 1);', 'vacuous', /no assertion/],
  ['always @* assume (en && !en); always @* assert (n == 7);', 'vacuous', /nothing satisfies/],
  ['always @* assume (en && n < 3); always @* assert (n < 5);', 'vacuous', /nothing satisfies/],
  [
    'always @* assert (n < 100);\nalways @* cover (n == 50);',
    'vacuous',
    /top\.v:3: cover not reached in 8/,
  ],
])('%s is %s', async (body, status, message) => {
  expect(await proveText(body)).toMatchObject({
    status,
    depth: 8,
    message: expect.stringMatching(message),
  });
});

test.each([
  ['a hierarchical name', (limit) => `always @* assert (u.n < ${limit});`],
  ['bind', (limit) => `bind inner below #(${limit}) check (n);`],
  ['hierconn', (limit) => `(* hierconn *) wire [2:0] \\u.n ; below #(${limit}) check (\\u.n );`],
])('%s reaches into an instance', async (_, property) => {
  const statusFor = async (limit) => {
    project({
      [`below${limit}.v`]: `module inner(input clk); reg [2:0] n = 0; always @(posedge clk) n <= n == 4 ? 0 : n + 1; endmodule
        module below #(parameter LIMIT = 0) (input [2:0] n); always @* assert (n < LIMIT); endmodule
        module top(input clk); inner u(clk); ${property(limit)} endmodule`,
    });
    return (await results({ sources: [`below${limit}.v`], top: 'top', depth: 6 }))[0].status;
  };
  expect([await statusFor(5), await statusFor(4)]).toEqual(['proved', 'failed']);
});

test('a counterexample comes as a VCD file', async () => {
  const vcd = readFileSync((await proveText('always @* assert (n != 3);')).vcd, 'utf8');
  const [, id] = /\$var wire 8 (\S+) \\?n /.exec(vcd);
  expect(vcd).toContain(`b00000011 ${id}\n`);
});

test.each([
  ['reg m = 0; always @(negedge clk) m <= !m; always @* assert (m != n[0]);', 'both edges'],
  [
    'reg m = 0; wire gated = clk & en; always @(posedge gated) m <= !m; always @* assert (m);',
    'gated clock',
  ],
  ['always @* assert (u.state != 3);', '"u" is not declared'],
])('%s cannot be proved faithfully', async (body, message) => {
  await expect(proveText(body)).rejects.toThrow(message);
});

test('a proof that takes too long says so', async () => {
  const body =
    'wire [31:0] a = $anyconst, b = $anyconst; always @* assert (b == 0 || a / b * b + a % b == a);';
  expect((await proveText(body, { timeout: 1 })).status).toBe('timeout');
});

function stage(manifest = {}) {
  project({
    'package.json': {
      name: 'stage',
      gatewright: { top: 'stage', sources: ['stage.v'], ...manifest },
    },
    'stage.v': `module stage #(parameter FAULT = 0) (input clk, rst, valid_i, ready_i, input [3:0] data_i,
        output ready_o, output reg valid_o, output [3:0] data_o);
      reg [3:0] data;
      assign ready_o = !valid_o || ready_i, data_o = data;
      always @(posedge clk) begin
        if (ready_o || FAULT == 1) valid_o <= valid_i;
        if (ready_o || FAULT == 2) data <= data_i;
        if (rst && FAULT != 3 || FAULT == 4) valid_o <= 0;
      end
    endmodule`,
    'formal/stage_proof.v': `module stage_proof #(parameter FAULT = 0) (input clk, rst, valid_i, ready_i, input [3:0] data_i);
      wire ready_o, valid_o; wire [3:0] data_o;
      stage #(FAULT) dut (.*);
      gw_valid_ready_check #(.WIDTH(4), .ASSUME(1)) u_in (clk, rst, valid_i, ready_o, data_i);
      gw_valid_ready_check #(.WIDTH(4)) u_out (clk, rst, valid_o, ready_i, data_o);
    endmodule`,
  });
}

test('proofs are found in formal/ with no word in the manifest', async () => {
  stage();
  expect(await results({ block: '.' })).toMatchObject([{ top: 'stage_proof', status: 'proved' }]);
});

test('the valid/ready checker fails each broken stage', async () => {
  stage({
    proofs: [
      { top: 'stage_proof', depth: 6, parameters: [0, 1, 2, 3, 4].map((FAULT) => ({ FAULT })) },
    ],
  });
  const statuses = (await results({ block: '.' })).map(({ status }) => status);
  expect(statuses).toEqual(['proved', 'failed', 'failed', 'failed', 'vacuous']);
});

test('a package with no properties fails', async () => {
  project({
    'package.json': { name: 'bare', gatewright: { top: 'a', sources: ['a.v'] } },
    'a.v': 'module a; endmodule',
  });
  await expect(results({ block: '.' })).rejects.toThrow('bare has nothing to prove');
});
