import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

test('a select may run backwards where a parameter switches it off', async () => {
  const verilog = `package p; localparam ONE = 1; endpackage
    module leaf #(parameter N = 1) (output [3:0] down, output reg [3:0] up, output [7:0] wide);
      localparam [3:0] D = 4'b0110;
      localparam [1:0][3:0] T = 8'hc0;
      localparam [0:3] U = 4'b0110;
      assign down = N > 1 ? D[N > 9 ? 0 : N - 1 : p::ONE] : 4'd9;
      always @* if (N > 1) up = U[1:N-1]; else up = 8;
      assign wide = N > 1 ? {D[0+:1], T[1][N-1:1]} : {1'b1, N > 1 ? D[N-1:1] : 1'b1};
    endmodule
    module top(output [3:0] down1, up1, down4, up4, output [7:0] wide1, wide4);
      leaf #(1) one (down1, up1, wide1);
      leaf #(4) four (down4, up4, wide4);
    endmodule`;
  expect(await outputsOf(verilog)).toEqual({
    down1: 9,
    up1: 8,
    wide1: 0b101,
    down4: 3,
    up4: 6,
    wide4: 6,
  });
});

test('but not where it counts, even if another instance switches it off', async () => {
  const verilog = `module leaf #(parameter ON = 0) (input [3:0] a, output [3:0] y);
      assign y = ON ? a[0:3] : a;
    endmodule
    module top(input [3:0] a, output [3:0] y, z); leaf #(0) u (a, y); leaf #(1) v (a, z); endmodule`;
  await expect(read(verilog)).rejects.toThrow(/top.v:2: range of selection .* is reversed/);
});
