// Places where a reader that is made for synthesis tends to give another number than the language.
import { expect, test } from 'vitest';
import { startTop } from './support.js';

test('parameters and arguments have their declared types', async () => {
  const dut = await startTop(`
    module fill #(parameter logic [11:0] V = 0, parameter real SECONDS = 1.0) (output [11:0] v, output int ticks);
      localparam int TICKS = SECONDS / 20e-9;
      assign v = V, ticks = TICKS;
    endmodule
    module extend(input signed [3:0] narrow, output signed [11:0] wide); assign wide = narrow; endmodule
    module top(input [3:0] parallel_case, output [11:0] ones, own, output int ticks, fewer,
               output [39:0] shifted, carried, output signed [11:0] extended, scaled);
      localparam bit [11:0] OWN = '1;
      function [39:0] plus(input [39:0] x); plus = x + 40'(parallel_case); endfunction
      fill #(.V('1), .SECONDS(3.3e-6)) u (ones, ticks);
      fill #(.SECONDS(0.07e-6 + 1e-9)) v (, fewer);
      extend e ($signed(parallel_case), extended);
      assign own = OWN, shifted = plus(1 << 36), carried = plus(4'd12 * 4'd12);
      assign scaled = $signed(parallel_case) * 2.25;
    endmodule`);
  dut.set({ parallel_case: 12 });
  await dut.expect({ ones: 4095, own: 4095, ticks: 165, fewer: 4, extended: -4, scaled: -9 });
  await dut.expect({ shifted: 2 ** 36 + 12, carried: 156 });
});

test('loop variables keep their types, and X in a label matches nothing', async () => {
  const dut = await startTop(`
    module top(input [5:0] a, output reg [7:0] marked, highest, output reg [2:0] above, item);
      localparam ANY = 6'b1?????;
      reg [2:0] k;
      integer i, j;
      always @* begin
        marked = 0;
        for (k = 0; k < 6; k = k + 1) if (a[k]) marked = {5'b10001, k};
        for (i = -1; i < 2; i = i + 1) above[i+1] = $signed(a) > i;
        highest = 99;
        begin : search
          for (j = 5; j >= 0; j = j - 1) if (a[j]) begin highest = j; disable search; end
        end
        case (a) ANY: item = 1; 6'b1x0000: item = 2; 6'b100000: item = 3; default: item = 4; endcase
      end
    endmodule`);
  expect(await dut.apply([{ a: 32 }, { a: 0 }, { a: 6 }])).toEqual([
    { marked: 0x8dn, highest: 5n, above: 0n, item: 3n },
    { marked: 0n, highest: 99n, above: 1n, item: 4n },
    { marked: 0x8an, highest: 2n, above: 7n, item: 4n },
  ]);
});

test('tables are filled in program order, with reals and through macros', async () => {
  const verilog = `\`define READ(into) $readmemb("bits.txt", into, 1, 2)
    module top(input [2:0] a, output signed [7:0] cosine, output [3:0] word);
      reg signed [7:0] wave[8];
      reg [3:0] words[8];
      initial begin
        for (int i = 0; i < 8; i++) begin
          wave[i] = $rtoi(100.5 * $cos(i * 3.14159265 / 4));
          words[i] = 15;
        end
        \`READ(words);
        words[2] = words[2] + words[1];
      end
      assign cosine = wave[a], word = words[a];
    endmodule`;
  const dut = await startTop(verilog, { files: { 'bits.txt': '0011 0100' } });
  const rows = await dut.apply([0, 1, 2, 3, 4].map((a) => ({ a })));
  expect(rows.map(({ cosine }) => cosine)).toEqual([100n, 71n, 0n, -71n, -100n]);
  expect(rows.map(({ word }) => word)).toEqual([15n, 3n, 7n, 15n, 15n]);
});

test('state lives where the language puts it', async () => {
  const dut = await startTop(`
    module top #(parameter FORWARD = 0) (input clk, rst, input [2:0] a,
        output reg [3:0] calls, seen, late, edges = 0, wrapped = 0, output [7:0] words, output blocked);
      localparam real LAST = 12.0 / 4;
      reg [3:0] pair[2];
      reg full = 0;
      task tick; reg [3:0] n; begin n = rst ? 0 : n + 2; calls <= n; end endtask
      always @(posedge clk) tick;
      always @(posedge clk) begin late <= a; late = 9; seen <= late; end
      always @(clk) if (!rst) edges <= edges + 1;
      always @(posedge clk) wrapped <= rst || wrapped == LAST - 1 ? 0 : wrapped + 1;
      always @(posedge clk, posedge rst)
        if (rst) pair <= '{1, 2};
        else pair[a] <= 15;
      assign words = {pair[0], pair[1]};
      wire accept = a[2] && !blocked;
      assign blocked = FORWARD && accept ? 0 : full;
      always @(posedge clk) full <= accept;
    endmodule`);
  await dut.reset();
  const before = await dut.get('edges');
  dut.set({ a: 6 });
  await dut.step(5);
  await dut.expect({ calls: 10, seen: 9, late: 6, wrapped: 2, words: 0x12, blocked: 1 });
  expect((await dut.get('edges')) - before).toBe(10n);
});

test('two-state members start at 0 beside four-state ones, and a stored Z is a wildcard', async () => {
  const dut = await startTop(`
    typedef struct {int count; logic [7:0] last;} tally_t;
    module top(input clk, input [3:0] a, output int one, other, output logic matched);
      tally_t single, several[2];
      logic [3:0] patterns[2] = '{4'b1???, 4'b001?};
      always @(posedge clk) begin
        single.count <= single.count + 1;
        several[a[0]].count <= several[a[0]].count + 2;
      end
      assign one = single.count, other = several[1].count;
      always_comb casez (a) patterns[0], patterns[1]: matched = 1; default: matched = 0; endcase
    endmodule`);
  expect(await dut.apply([{ a: 13 }, { a: 4 }, { a: 3 }])).toEqual([
    { one: 1n, other: 2n, matched: 1n },
    { one: 2n, other: 2n, matched: 0n },
    { one: 3n, other: 4n, matched: 1n },
  ]);
});

test('a fraction does not fit an integer parameter', async () => {
  const verilog =
    'module top #(parameter int P = 1, parameter R = 1) (output int y); assign y = R * 2; endmodule';
  await expect(startTop(verilog, { parameters: { P: 2.5 } })).rejects.toThrow('2.5 does not fit');
  await (await startTop(verilog, { parameters: { R: 2.5 } })).expect({ y: 5 });
});
