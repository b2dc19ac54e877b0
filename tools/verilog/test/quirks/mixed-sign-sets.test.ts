import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

const withOutput = (body) => `module top(output logic y); ${body} endmodule`;

test.for([
  ["int x = -2; assign y = x inside {[-2:1], 'h100};", 1],
  ["int x = -3; assign y = x inside {[-2:1], 'h100};", 0],
  ["byte x = -2; assign y = x inside {-2, 8'd7};", 1],
  ["byte x = -2; assign y = x inside {1, 8'hfe};", 1],
  ["byte x = -2; assign y = x inside {254, 8'd7};", 0],
  ["int x = -9; assign y = x inside {[$:-5], 8'd7};", 1],
  ["int x = -9; assign y = x inside {[5:$], 8'd7};", 0],
  ["byte x = -2; shortint t[2] = '{-2, 3}; assign y = x inside {t, 8'd7};", 1],
  ["localparam Y = -2 inside {[-2:1], 'h100}; assign y = Y;", 1],
])('%s gives %i', async ([body, y]) => {
  expect(await outputsOf(withOutput(body))).toEqual({ y });
});

test('an inside of one width is the comparisons that it stands for', async () => {
  const leaf = fc.constantFrom('a', 'b', 'u', "4'sd3", "4'd9");
  const term = fc.oneof(
    leaf,
    fc.tuple(fc.constantFrom('-', '~'), leaf).map((parts) => `(${parts.join('')})`),
    fc
      .tuple(leaf, fc.constantFrom('+', '>>>', '/', '&'), leaf)
      .map((parts) => `(${parts.join(' ')})`),
  );
  const sets = fc.sample(fc.tuple(term, term, term, term), { seed: 1, numRuns: 300 });
  const checks = sets.map(
    ([x, low, high, item]) =>
      `(${x} inside {[${low}:${high}], ${item}}) == (${x} >= ${low} && ${x} <= ${high} || ${x} == ${item})`,
  );
  const variables = 'bit signed [3:0] a = -3, b = 5; bit [3:0] u = 12;';
  const source = withOutput(`${variables} assign y = &{${checks.join(',\n')}};`);
  expect(await outputsOf(source)).toEqual({ y: 1 });
});

test('a call that would be made twice is refused', async () => {
  const body = "function int f(); return -1; endfunction assign y = f() inside {-1, 8'd7};";
  await expect(read(withOutput(body))).rejects.toThrow('signed and unsigned items');
});
