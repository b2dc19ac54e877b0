import { StreamSource } from '@gatewright/sim';
import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { binaryToBcd } from '../src/index.js';

const signals = [
  'in_valid_i',
  'in_ready_o',
  { port: 'binary_i', when: 'in_valid_i' },
  'out_valid_o',
  'out_ready_i',
  { port: 'bcd_o', format: 16, when: 'out_valid_o' },
];

test("the datasheet's diagram of the pipeline is current", async () => {
  const parameters = { WIDTH: 8, STAGES: 2 };
  const svg = await timingDiagram({ block: binaryToBcd, parameters, signals }, async (dut) => {
    await dut.reset();
    const source = new StreamSource(dut, { valid: 'in_valid_i', ready: 'in_ready_o' });
    await Promise.all([
      source.sendAll([42, 255, 7].map((binary_i) => ({ binary_i }))),
      dut.apply([1, 1, 0, 1, 1, 1, 1].map((out_ready_i) => ({ out_ready_i }))),
    ]);
  });
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});

test("the datasheet's diagram of the serial form is current", async () => {
  const design = { block: binaryToBcd, top: 'gw_binary_to_bcd_serial', parameters: { WIDTH: 4 } };
  const svg = await timingDiagram({ ...design, signals }, async (dut) => {
    await dut.reset();
    await dut.apply([{ in_valid_i: 1, binary_i: 13 }, { in_valid_i: 0 }]);
    await dut.waitUntil('out_valid_o');
    await dut.apply([0, 1, 0].map((out_ready_i) => ({ out_ready_i })));
  });
  await expect(svg).toMatchFileSnapshot('../timing-serial.svg');
});
