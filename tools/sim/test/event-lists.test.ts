import { expect, test } from 'vitest';
import { available, startText } from './support.js';

test.each(available.filter((simulator) => simulator !== 'verilator'))(
  'a block that counts or prints does so at each change in its list, on %s',
  async (simulator) => {
    const verilog = `module top(input a, input [1:0] b, output reg [7:0] count, output reg both);
      initial count = 0;
      always @(b) if (b != 0) count <= count + 1;
      always @(b) if (b != 0) $display("changed");
      always @(a) both <= a & b[0];
    endmodule`;
    let printed = '';
    const dut = await startText(verilog, { simulator, onOutput: (text) => (printed += text) });
    await dut.apply([{ b: 1 }, { a: 1 }, { b: 2 }, { b: 0 }, { b: 2 }], []);
    await dut.expect({ count: 3, both: 1 });
    expect(printed).toBe('changed\n'.repeat(3));
  },
);
