import { expect, test } from 'vitest';
import { outputsOf, read } from './support.js';

const leaf =
  'module leaf #(parameter P = 0,) (input [3:0] a, output [3:0] y,); assign y = a + P; endmodule';

test('a comma may end a list of named connections', async () => {
  const top = `module top(output [3:0] y, z, w);
    leaf #(.P(1),) u (.a(4'd1), .y(y),);
    leaf v (.a(4'd3), .y(z), );
    leaf x (
      .a(4'd4),
\t\t.y(w), // the last
    );
  endmodule`;
  expect(await outputsOf(`${leaf}\n${top}`)).toEqual({ y: 2, z: 3, w: 4 });
});

test('connections by name and by order still do not mix', async () => {
  const top = "module top(output [3:0] y); leaf u (.a(4'd1), y); endmodule";
  await expect(read(`${leaf}\n${top}`)).rejects.toThrow('top.v:2: mixing ordered and named');
});
