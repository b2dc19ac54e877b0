import { expect, test } from 'vitest';
import { available } from '../support.js';
import { startTop } from './support.js';

async function printedBy(statements, options) {
  let printed = '';
  const verilog = `module top(input clk, input [11:0] a, input signed [7:0] b, input [39:0] s);
    typedef enum logic {OFF, ON} mode_e;
    localparam FORMAT = "a=%0d";
    mode_e mode;
    assign mode = a[0] ? ON : OFF;
    always @(posedge clk) begin ${statements} end
  endmodule`;
  const dut = await startTop(verilog, { onOutput: (text) => (printed += text), ...options });
  await dut.apply([{ a: 171, b: -5, s: 0x414243 }], []);
  return printed.split('\n').slice(0, -1);
}

const formats = [
  ['FORMAT, a', 'a=171'],
  ['"%d|%0d|%6d|%-6d|%06d|%2d", a, a, a, a, a, a', ' 171|171|   171|171   |000171|171'],
  ['"%d|%0d|%06d|%h|%b", b, b, b, b, b', '  -5|-5|-00005|fb|11111011'],
  ['"%h|%0h|%06x|%o|%0b", a, a, a, a, a', '0ab|ab|0000ab|0253|10101011'],
  ['"%s|%0s|%-6s|%c|%4s|100%%", s, s, s, s[7:0], "ab"', '  ABC|ABC|ABC   |C|  ab|100%'],
  ['a, b,, "then %0d", a', ' 171  -5 then 171'],
  [
    '"%f|%8.3f|%e|%g|%d", 1.5, 3.14159, 1234.5, 1e-5, 2.5',
    '1.500000|   3.142|1.234500e+03|1e-05|3',
  ],
  ['"%.0f|%.0f|%.1f|%.1f|%.1e", 2.5, 3.5, 0.25, -0.35, 125.0', '2|4|0.2|-0.3|1.2e+02'],
  ["\"%d|%h|%b\", 8'b1x, 8'bzzzz1x00, 4'b1xz0", '  X|zX|1xz0'],
  ['"%0t|%s|%0d", $time, $sformatf("<%0h %0d>", a, b), a', '5|<ab -5>|171'],
];

test.each(available.filter((name) => name !== 'verilator'))('formats on %s', async (simulator) => {
  const statements = formats.map(([given]) => `$display(${given});`).join('\n');
  expect(await printedBy(`${statements} $fflush;`, { simulator })).toEqual(
    formats.map(([, text]) => text),
  );
});

test("a width pads other bases than ten with zeros, and an enum's name is no wider than its text", async () => {
  const statements =
    '$display("%6h|%2h|%s|%4s", a, a, mode.name(), mode.name()); $display($sformatf("%0d%%", a));';
  expect(await printedBy(statements)).toEqual(['0000ab|ab|ON|  ON', '171%']);
});
