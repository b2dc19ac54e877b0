import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { permutation } from '../src/index.js';

test("the datasheet's timing diagram is current", async () => {
  const parameters = { DIGITS: 3 };
  const signals = [
    'rst_i',
    'valid_o',
    'ready_i',
    { port: 'digits_o', format: 16, when: 'valid_o' },
    'last_o',
  ];
  const svg = await timingDiagram(
    { block: permutation, parameters, signals },
    async (dut, start) => {
      await dut.reset();
      start();
      await dut.reset({ cycles: 1 });
      await dut.apply([1, 1, 0, 1, 1, 1, 1, 1, 1, 1].map((ready_i) => ({ ready_i })));
    },
  );
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
