import { timingDiagram } from '@gatewright/sim/wavedrom';
import { scratchFolder } from '@gatewright/testing';
import { expect, test } from 'vitest';
import { generateLut } from '../src/index.js';
import { request } from './support.js';

test("the datasheet's timing diagram is current", async () => {
  const out = scratchFolder();
  await generateLut({ ...request('x/3 * e^(1 - x/3)', 0, 32, 0, 8), out });
  const signals = ['x_i', 'y_o'];
  const svg = await timingDiagram({ block: out, signals }, async (dut, start) => {
    // A table has no reset: its output is defined once an input has come through.
    await dut.step();
    start();
    await dut.apply([0, 1, 2, 3, 4, 10, 31, 31].map((x_i) => ({ x_i })));
  });
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
