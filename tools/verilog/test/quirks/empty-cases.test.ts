import { expect, test } from 'vitest';
import { outputsOf } from './support.js';

test('a case with no items does nothing', async () => {
  const verilog = `module top(input a, output reg [3:0] y);
    always @* begin
      y = 5;
      case (a)
        \`ifdef MORE 1: casez (a) default: y = 6; endcase \`endif
      endcase
    end
  endmodule`;
  expect(await outputsOf(verilog)).toEqual({ y: 5 });
});
