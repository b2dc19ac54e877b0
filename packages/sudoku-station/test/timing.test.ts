import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { StationDriver } from '../src/driver.js';
import { sudokuStation } from '../src/index.js';
import { INKALA } from './support.js';

test("the datasheet's timing diagram is current", async () => {
  const design = { block: sudokuStation, clocks: { clk_i: 1000 / 12 } };
  const signals = ['rx_i', 'tx_o', 'lcd_e_o', 'busy_o'];
  const millisecondColumns = { cyclesPerColumn: 12_000, longestStretch: Infinity };
  const svg = await timingDiagram(
    { ...design, signals, ...millisecondColumns },
    async (dut, start) => {
      const station = await StationDriver.start(dut);
      start();
      await station.solve(INKALA);
      await dut.step(24_000);
    },
  );
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
