import { test } from 'vitest';
import { available, startText } from './support.js';

const verilog = `module top(input clk, output reg [7:0] count, before_update, after_update, twice, own);
  reg early = 0, late = 0, quarter = 0;
  reg [7:0] steps = 0;
  initial {count, before_update, after_update, twice, own} = 0;
  always @(posedge clk) begin
    steps = steps + 1;
    early = ~early;
    late <= ~late;
    count <= count + 1;
  end
  always @(posedge early) begin
    before_update <= count;
    own <= steps;
    quarter = ~quarter;
  end
  always @(posedge late) after_update <= count;
  always @(posedge quarter) twice <= count + before_update;
endmodule`;

test.each(available.filter((simulator) => simulator !== 'verilator'))(
  'a clock divided with = rises before the non-blocking assignments, on %s',
  async (simulator) => {
    const dut = await startText(verilog, { simulator, clock: 'clk' });
    await dut.step(5);
    await dut.expect({ count: 5, before_update: 4, after_update: 5, own: 5, twice: 6 });
  },
);
