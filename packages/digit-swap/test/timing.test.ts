import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { digitSwap } from '../src/index.js';

test("the datasheet's timing diagram is current", async () => {
  const parameters = { DIGITS: 3 };
  const signals = [
    { port: 'digits_i', format: 16 },
    'position_a_i',
    'position_b_i',
    { port: 'digits_o', format: 16 },
    'out_of_range_o',
  ];
  const svg = await timingDiagram({ block: digitSwap, parameters, signals }, (dut) =>
    dut.apply([
      { digits_i: 0xabc, position_a_i: 0, position_b_i: 1 },
      { position_b_i: 2 },
      { position_a_i: 1 },
      { position_b_i: 1 },
      { position_a_i: 3 },
    ]),
  );
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
