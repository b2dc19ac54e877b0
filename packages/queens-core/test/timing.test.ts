import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { queensCore } from '../src/index.js';

test("the datasheet's timing diagram is current", async () => {
  const parameters = { N: 4, STREAM: 1 };
  const signals = [
    'valid_o',
    'ready_i',
    { port: 'board_o', format: 4, when: 'valid_o' },
    'count_o',
    'done_o',
  ];
  const svg = await timingDiagram({ block: queensCore, parameters, signals }, async (dut) => {
    dut.set({ ready_i: 1 });
    await dut.reset();
    await dut.waitUntil('valid_o');
    await dut.apply([{ ready_i: 0 }, { ready_i: 1 }]);
    await dut.waitUntil('done_o');
    await dut.step(2);
  });
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
