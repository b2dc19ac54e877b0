import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { uart } from '../src/index.js';

test("the datasheet's timing diagram is current", async () => {
  const parameters = { CLOCK_HZ: 4 * 115_200 };
  const signals = [
    'tx_valid_i',
    'tx_ready_o',
    'tx_busy_o',
    'tx_o',
    'rx_valid_o',
    'rx_ready_i',
    { port: 'rx_data_o', format: 16, when: 'rx_valid_o' },
  ];
  const svg = await timingDiagram(
    { block: uart, parameters, signals, longestStretch: Infinity },
    async (dut, start) => {
      dut.set({ rx_i: 1 });
      await dut.reset();
      dut.background(async (wire) => {
        for (;;) wire.set({ rx_i: (await wire.waitForChange(['tx_o'])).tx_o });
      });
      await dut.waitUntil('tx_busy_o', { value: 0 });
      start();
      await dut.apply([{ tx_valid_i: 1, tx_data_i: 0x4b }, { tx_valid_i: 0 }]);
      await dut.waitUntil('rx_valid_o');
      await dut.apply([0, 0, 1, 0].map((rx_ready_i) => ({ rx_ready_i })));
    },
  );
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
