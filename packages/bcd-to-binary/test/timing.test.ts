import { StreamSource } from '@gatewright/sim';
import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { bcdToBinary } from '../src/index.js';

test("the datasheet's timing diagram is current", async () => {
  const parameters = { DIGITS: 2, STAGES: 2 };
  const signals = [
    'in_valid_i',
    'in_ready_o',
    { port: 'bcd_i', format: 16, when: 'in_valid_i' },
    'out_valid_o',
    'out_ready_i',
    { port: 'binary_o', when: 'out_valid_o' },
    { port: 'bad_digit_o', when: 'out_valid_o' },
  ];
  const svg = await timingDiagram({ block: bcdToBinary, parameters, signals }, async (dut) => {
    await dut.reset();
    const source = new StreamSource(dut, { valid: 'in_valid_i', ready: 'in_ready_o' });
    await Promise.all([
      source.sendAll([0x42, 0x99, 0x1a].map((bcd_i) => ({ bcd_i }))),
      dut.apply([1, 1, 0, 1, 1, 1, 1].map((out_ready_i) => ({ out_ready_i }))),
    ]);
  });
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
