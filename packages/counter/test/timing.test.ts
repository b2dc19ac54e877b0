import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { counter } from '../src/index.js';

test("the datasheet's timing diagram is current", async () => {
  const parameters = { WIDTH: 2, FIRST: 1, LIMIT: 3 };
  const svg = await timingDiagram({ block: counter, parameters }, async (dut) => {
    await dut.reset();
    await dut.apply([0, 1, 1, 0, 1, 1].map((en_i) => ({ en_i })));
    await dut.reset({ cycles: 1 });
    await dut.step(2);
  });
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
