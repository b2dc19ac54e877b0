import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { polydivisible } from '../src/index.js';

test("the datasheet's timing diagram is current", async () => {
  const parameters = { CLOCK_HZ: 1_000_000 };
  const signals = [{ port: 'solution_o', format: 16 }, 'searched_o', 'done_o'];
  const svg = await timingDiagram({ block: polydivisible, parameters, signals }, async (dut) => {
    await dut.reset();
    await dut.waitUntil('done_o');
    await dut.step(2);
  });
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
