import { describe, expect, test } from 'vitest';
import { available, start, startText, textDesign } from './support.js';

const embedded = { simulator: 'embedded' };

describe.each(available)('%s', (simulator) => {
  test('takes everyday idioms, in a file with a byte order mark and Latin-1 text', async () => {
    const verilog = `\xEF\xBB\xBF// caf\xE9
      module leaf(input clk, last);
        always @(posedge clk) begin $display("%m %%m"); $warning("w"); $info("i"); end
        always @(negedge clk) if (last) $display($time, " %0h", $time);
      endmodule
      module top(input clk, input [1:0] a, output [7:0] word, letter, output reg [1:0] p, q, item);
        integer i;
        reg [7:0] rom[0:3];
        initial begin
          for (i = 0; i < 4; i = i + 1) rom[i] = 255;
          $readmemh("rom.hex", rom);
          rom[1] = 9;
        end
        assign word = rom[a], letter = "\xE9";
        always @(posedge clk) for (i = 0; i < 2; i = i + 1) p[i] <= a[1-i];
        always @(a) for (i = 0; i < 2; i = i + 1) q[i] = ~a[i];
        always @(posedge clk) case (a) 2'b1x: item <= 1; 2'b10: item <= 2; default: item <= 3; endcase
        leaf u (clk, a == 2);
      endmodule`;
    const design = textDesign(Buffer.from(verilog, 'latin1'), { 'rom.hex': '1// /*\n2 3\n' });
    let printed = '';
    const onOutput = (text) => (printed += text);
    const dut = await start({ ...design, simulator, onOutput });
    const words = await dut.apply([{ a: 0 }, { a: 1 }, { a: 3 }, { a: 2 }], ['word']);
    expect(words.map(({ word }) => word)).toEqual([1n, 9n, 255n, 3n]);
    await dut.expect({ letter: 0xe9, p: 1, q: 1, item: 2 });
    expect(printed).toBe('top.u %m\nWARNING: w\nINFO: i\n'.repeat(4) + `${'40'.padStart(20)} 28\n`);
  });
});

describe('the embedded simulator', () => {
  test('clears a million words with a loop, and no others', async () => {
    const verilog = `module top(input [20:0] a, output [39:0] y);
      reg [39:0] m[1:(1<<20)+1];
      integer i;
      initial begin for (i = 2; i <= 1 << 20; i = i + 1) m[i] = 0; m[7] = 5; end
      assign y = m[a];
    endmodule`;
    const dut = await startText(verilog, embedded);
    const values = await dut.apply([2, 7, 2 ** 20, 1, 2 ** 20 + 1].map((a) => ({ a })));
    expect(values.slice(0, 3)).toEqual([{ y: 0n }, { y: 5n }, { y: 0n }]);
    expect(values.slice(3)).not.toContainEqual({ y: 0n });
  });

  test.each([false, true])('clears a long shift register; internals: %s', async (internals) => {
    const verilog = `module top(input clk, output [7:0] y, output reg [1:0] z);
      reg [7:0] taps[0:69];
      integer i;
      initial for (i = 0; i < 70; i = i + 1) taps[i] = 0;
      always @(posedge clk) for (i = 0; i < 70; i = i + 1) taps[i] <= i ? taps[i-1] : 1;
      always @* for (i = 0; i < 2; i = i + 1) z[i] = !y[i];
      assign y = taps[69];
    endmodule`;
    const dut = await startText(verilog, { ...embedded, internals });
    expect(await dut.waitForChange(['y', 'z'])).toEqual({ y: 1n, z: 2n });
    expect(dut.cycle).toBe(70);
  });

  test('names a word of a memory file that is no number', async () => {
    const verilog = `module top(input a, output [7:0] y);
        reg [7:0] m[0:1]; initial $readmemh("m.hex", m); assign y = m[a]; endmodule`;
    const design = textDesign(verilog, { 'm.hex': '01\n02,03\n' });
    const starting = start({ ...design, ...embedded });
    await expect(starting).rejects.toThrow('m.hex:2: $readmem cannot read "02,03"');
  });
});
