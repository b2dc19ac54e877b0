import { describe, expect, test } from 'vitest';
import { available, start, textDesign } from './support.js';

const addresses = (count) => Array.from({ length: count }, (_, a) => ({ a }));

async function contents(verilog, count, { files, ...options } = {}) {
  const dut = await start({ ...textDesign(verilog, files), simulator: 'embedded', ...options });
  return (await dut.apply(addresses(count), ['y'])).map(({ y }) => Number(y));
}

describe.each(available.filter((simulator) => simulator !== 'verilator'))('on %s', (simulator) => {
  test('a table is filled with real arithmetic and a function', async () => {
    const verilog = `module top(input [15:0] a, output signed [15:0] y);
      reg signed [15:0] rom[0:65535];
      integer i;
      real phase;
      function integer scaled(input real x); scaled = $rtoi(32767.0 * x); endfunction
      initial for (i = 0; i < 65536; i = i + 1) begin
        phase = 6.283185307 * i / 64;
        rom[i] = scaled($sin(phase));
      end
      assign y = rom[a];
    endmodule`;
    const expected = addresses(64).map(
      ({ a }) => Math.trunc(32767 * Math.sin((6.283185307 * a) / 64)) + 0,
    );
    expect(await contents(verilog, 64, { simulator })).toEqual(expected);
  });

  test('loads, assignments and reads keep their order', async () => {
    const verilog = `module top(input [2:0] a, output [7:0] y);
      reg [7:0] m[7:0], other[0:1];
      integer i;
      initial begin
        for (i = 0; i < 8; i = i + 1) m[i] = 9;
        $readmemh("a.hex", m, 1, 3);
        m[2] = m[1] + m[7];
        $readmemb("b.bin", other);
        m[6] <= 1;
        m[6] = other[1];
        m[5][3:0] = m[6];
        $readmemh("down.hex", m, 4, 3);
      end
      assign y = m[a];
    endmodule`;
    const files = { 'a.hex': '10 20 30', 'b.bin': '1 0110', 'down.hex': '44 33' };
    expect(await contents(verilog, 8, { simulator, files })).toEqual([
      9, 16, 25, 0x33, 0x44, 6, 1, 9,
    ]);
  });
});

test('a loop that clears 64 million words is not run word by word', async () => {
  const verilog = `module top(input [25:0] a, output [7:0] y);
    reg [7:0] m[0:(1<<26)-1];
    initial begin for (int i = 1; i < 1 << 26; i++) m[i] = 7; m[0] = m[5] + 1; end
    assign y = m[a];
  endmodule`;
  expect(await contents(verilog, 3)).toEqual([8, 7, 7]);
});

test('a file fills the rows of an array of two dimensions in order', async () => {
  const verilog = `module top(input [2:0] a, output [7:0] y);
    reg [7:0] m[2:1][0:2];
    initial $readmemh("a.hex", m);
    assign y = m[1 + a / 3][a % 3];
  endmodule`;
  expect(await contents(verilog, 6, { files: { 'a.hex': '1 2 3 4 5 6' } })).toEqual([
    1, 2, 3, 4, 5, 6,
  ]);
});

test('an initial value that nothing reads may be anything', async () => {
  const verilog =
    'module top(input [2:0] a, output [2:0] y); logic unused = ^a; assign y = a; endmodule';
  expect(await contents(verilog, 2)).toEqual([0, 1]);
});

test('a memory of patterns with wildcards is refused', async () => {
  const verilog = `module top(input [2:0] a, output reg y);
    reg [2:0] patterns[0:1];
    initial begin patterns[0] = 3'b1??; patterns[1] = 3'b001; end
    always @* casez (a) patterns[a[0]]: y = 1; default: y = 0; endcase
  endmodule`;
  await expect(contents(verilog, 1)).rejects.toThrow('a memory with Z in its initial value');
});

test('an initial value that depends on an input is refused', async () => {
  const verilog = 'module top(input [2:0] a, output reg [7:0] y); initial y = a; endmodule';
  await expect(contents(verilog, 1)).rejects.toThrow('an initial value that is not constant (y)');
});
