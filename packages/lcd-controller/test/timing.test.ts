import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { LcdDriver } from '../src/driver.js';
import { lcdController } from '../src/index.js';

test("the datasheet's timing diagram is current", async () => {
  const parameters = { CLOCK_HZ: 1_000_000 };
  const signals = [
    'valid_i',
    'ready_o',
    { port: 'op_i', when: 'valid_i' },
    { port: 'data_i', format: 16, when: 'valid_i' },
    'lcd_rs_o',
    { port: 'lcd_data_o', format: 16 },
    'lcd_e_o',
  ];
  const svg = await timingDiagram(
    { block: lcdController, parameters, signals },
    async (dut, start) => {
      const lcd = new LcdDriver(dut);
      await dut.reset();
      await lcd.ready();
      start();
      await lcd.print('A');
      await dut.step(2);
    },
  );
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
