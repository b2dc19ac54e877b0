import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { divider } from '../src/index.js';

test("the datasheet's timing diagram is current", async () => {
  const parameters = { WIDTH: 4 };
  const signals = [
    'in_valid_i',
    'in_ready_o',
    ...['dividend_i', 'divisor_i'].map((port) => ({ port, when: 'in_valid_i' })),
    'out_valid_o',
    'out_ready_i',
    ...['quotient_o', 'remainder_o'].map((port) => ({ port, when: 'out_valid_o' })),
  ];
  const svg = await timingDiagram({ block: divider, parameters, signals }, async (dut) => {
    await dut.reset();
    await dut.apply([{ in_valid_i: 1, dividend_i: 7, divisor_i: 2 }, { in_valid_i: 0 }]);
    await dut.waitUntil('out_valid_o');
    await dut.apply([0, 1, 0, 0].map((out_ready_i) => ({ out_ready_i })));
  });
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
