import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

test.each([1023, 1024, 1025, 3000])('a generate loop of %i steps is unrolled whole', async (N) => {
  const text = `module chain #(parameter N = 1) (output [15:0] y);
    for (genvar i = 0; i < N; i++) begin : g
      wire [15:0] count;
      if (i == 0) assign count = 1;
      else assign count = g[i-1].count + 16'd1;
    end
    assign y = g[N-1].count;
  endmodule
  module top #(parameter N = 1) (output [15:0] short, long);
    chain #(3) a (short);
    chain #(N) b (long);
  endmodule`;
  expect(await outputsOf(text, { parameters: { N } })).toEqual({ short: 3, long: N });
});

test('a parameter that the design refuses is named, whatever loops it would have made', async () => {
  const text = `module top #(parameter N = 1) (output y);
    if (N > 100) ERROR_N_is_too_large u_error ();
    else for (genvar i = 0; i < N; i++) for (genvar j = 0; j < N; j++) wire w = i == j;
  endmodule`;
  await expect(read(text, { parameters: { N: 100_000 } })).rejects.toThrow('N_is_too_large');
});
