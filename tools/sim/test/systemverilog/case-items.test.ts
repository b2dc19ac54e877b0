import { expect, test } from 'vitest';
import { startTop } from './support.js';

const top = (body) => `module top(input logic clk, input logic [3:0] a, b, output logic [1:0] y);
  ${body}
endmodule`;

test('an item after the one that matches is not evaluated', async () => {
  const dut = await startTop(
    top(`function automatic [3:0] checked(input [3:0] n); if (n == 3 || n == 9) $fatal; return n; endfunction
      always @(posedge clk) case (a) 3: y <= 1; checked(a): y <= 2; endcase`),
  );
  expect(await dut.apply([{ a: 3 }, { a: 4 }])).toEqual([{ y: 1n }, { y: 2n }]);
  await expect(dut.apply([{ a: 9 }])).rejects.toThrow('$fatal');
});

test('a casex item may join signals and wildcards', async () => {
  const dut = await startTop(
    top(`always @* casex (a) {b[1:0], 2'bxx}: y = 1; default: y = 0; endcase`),
  );
  expect(await dut.apply([{ a: 9, b: 2 }, { b: 1 }])).toEqual([{ y: 1n }, { y: 0n }]);
});

test('a casex item whose wildcards would come through a signal is refused', async () => {
  const body = `logic [3:0] pattern; always @* pattern = b[0] ? 4'b1xxx : 4'b001x;
    always @* casex (a) pattern: y = 1; default: y = 0; endcase`;
  await expect(startTop(top(body))).rejects.toThrow(/top\.sv:3: .*casex item/);
});
