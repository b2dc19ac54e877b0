import { expect, test } from 'vitest';
import { outputsOf } from './support.js';

test('a replication of no bits is 0, and keeps its width in other instances', async () => {
  const verilog = `module leaf #(parameter N = 1) (output [3:0] ones, output all);
      assign ones = {$clog2(N){1'b1}}, all = &{N - 1{1'b1}};
    endmodule
    module top(output [3:0] none, three, output allOfNone, all);
      leaf #(1) u (none, allOfNone);
      leaf #(8) v (three, all);
    endmodule`;
  expect(await outputsOf(verilog)).toMatchObject({ none: 0, three: 7, all: 1 });
});
