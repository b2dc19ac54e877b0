import { chooseSimulator, simulate, StreamSource } from '@gatewright/sim';
import { testbench } from '@gatewright/sim/vitest';
import { describe, expect, test } from 'vitest';
import { attachDisplay, LcdDriver } from '../src/driver.js';
import { lcdOps } from '../src/index.js';
import { atRealTiming, start } from './bench.js';
import { Host } from './host.js';

// Start-up is five million cycles at 100 MHz, which takes Icarus a minute.
const fastest = chooseSimulator() === 'icarus' ? 4e6 : Infinity;

describe.each(
  [
    { CLOCK_HZ: 32_768 },
    { CLOCK_HZ: 1e6 },
    { CLOCK_HZ: 2e6, BUS_WIDTH: 8 },
    { CLOCK_HZ: 3_686_400 },
    { CLOCK_HZ: 12e6 },
    { CLOCK_HZ: 50e6, netlist: true },
    { CLOCK_HZ: 100e6, BUS_WIDTH: 8 },
  ].filter(({ CLOCK_HZ }) => CLOCK_HZ <= fastest),
)('at real timing, %o', ({ netlist, ...parameters }) => {
  const test = testbench({ ...atRealTiming(parameters as never), ...(netlist && { netlist }) });

  test('suits the slowest display at the lower voltage', async ({ dut }) => {
    const { display, lcd, text } = await start(dut, { supply: '3V', oscillatorHz: 190e3 });
    await lcd.print('old');
    await lcd.clear();
    await lcd.defineGlyph(1, [0, 10, 31, 31, 14, 4, 0, 0]);
    await lcd.print('Sixteen columns ① two rows');
    expect(text()).toEqual(['Sixteen columns', '① two rows']);
    expect(dut.time).toBeGreaterThanOrEqual(display.idleAt);
  });
});

describe('a controller that is too fast', () => {
  async function hello(setup: Parameters<typeof simulate>[0], options = {}) {
    const dut = await simulate(setup);
    try {
      const { lcd, text } = await start(dut, options);
      await lcd.print('hello');
      return text()[0];
    } finally {
      await dut.close();
    }
  }

  test('is caught when its clock is faster than CLOCK_HZ says', async () => {
    const setup = atRealTiming({ CLOCK_HZ: 2e6, BUS_WIDTH: 8 });
    await expect(hello({ ...setup, clocks: { clk_i: 480 } })).resolves.toBe('hello');
    const tooFast = { ...setup, clocks: { clk_i: 460 } };
    await expect(hello(tooFast)).rejects.toThrow('(powerOn)');
    await expect(hello(tooFast, { poweredAt: -1e9 })).rejects.toThrow('(wakeUp)');
  });

  test('is caught when it is tuned for a typical 5 V module', async () => {
    const times = { PULSE_NS: 250, EXECUTE_US: 37, CLEAR_US: 1520, POWER_ON_US: 15_000 };
    const setup = atRealTiming({ CLOCK_HZ: 4e6, ...times });
    const typical = { supply: '5V', oscillatorHz: 270e3 };
    await expect(hello(setup, typical)).resolves.toBe('hello');
    await expect(hello(setup, { supply: '3V', poweredAt: -1e9 })).rejects.toThrow('(PWEH)');
    await expect(hello(setup, { ...typical, oscillatorHz: 265e3 })).rejects.toThrow('after Clear');
    await expect(hello(setup, { supply: '5V' })).rejects.toThrow('after wake-up write 3');
  });
});

describe('a reset', () => {
  // Two cycles a pulse, so that one cut short is too short. The supply has long been up.
  const test = testbench(atRealTiming({ CLOCK_HZ: 4e6, POWER_ON_US: 1 }));

  test('may come in any cycle of a byte, or while the display is busy', async ({ dut }) => {
    const { lcd, text } = await start(dut, { poweredAt: -1e9 });
    const source = new StreamSource(dut, { valid: 'valid_i', ready: 'ready_o' });
    const seen = new Set<string>();
    for (let delay = 0; delay < 12; delay++) {
      // Half of this Clear and the first wake-up write make a Home, which is slow too.
      await source.send({ op_i: lcdOps.clear, data_i: 0 });
      await dut.waitUntil('lcd_data_o', { value: 0 });
      await dut.step(delay);
      seen.add(Object.values(await dut.getAll(['lcd_data_o', 'lcd_e_o'])).join());
      await dut.reset({ cycles: 1 });
      await lcd.print(`after ${delay}`);
      expect(text()).toEqual([`after ${delay}`, '']);
    }
    expect([...seen]).toEqual(['0,0', '0,1', '1,0', '1,1']);
  });
});

describe.each([4, 8])('start-up on %i bits', (BUS_WIDTH) => {
  const test = testbench(atRealTiming({ CLOCK_HZ: 32_768, ...(BUS_WIDTH === 8 && { BUS_WIDTH }) }));

  test('needs no reset on a chip whose registers have power-up values', async ({ dut }) => {
    await dut.expect({ lcd_e_o: 0, lcd_rs_o: 0, lcd_data_o: 0, ready_o: 0 });
    const display = attachDisplay(dut, { columns: 16, rows: 2 });
    await new LcdDriver(dut).print('up');
    expect(display.rows()[0]).toBe('up'.padEnd(16));
  });

  test('may be reset after any of its pulses', async ({ dut }) => {
    const { lcd, text } = await start(dut);
    for (let pulses = 1; pulses <= (BUS_WIDTH === 4 ? 14 : 9); pulses++) {
      for (let edge = 0; edge < 2 * pulses; edge++) await dut.waitForChange(['lcd_e_o']);
      await dut.reset();
    }
    await lcd.print('up');
    expect(text()).toEqual(['up', '']);
  });

  test.for(Array.from({ length: 16 }, (_, nibble) => nibble))(
    'brings back a display left scrolling, with the stray nibble %i',
    async (nibble, { dut }) => {
      const { display, lcd, text } = await start(dut, { poweredAt: -1e9 });
      const shift = BUS_WIDTH - 4;
      const earlier = new Host(display, BUS_WIDTH, -0.9e9).wakeUp();
      if (BUS_WIDTH === 8) earlier.pulse(0x20);
      for (const half of [0, 5, 1, 12, 0, 15]) earlier.pulse(half << shift);
      earlier.pulse(nibble << shift, { rs: nibble % 2 === 1 });
      await lcd.moveTo(1, 2);
      await lcd.print('back');
      expect(text()).toEqual(['', '  back']);
    },
  );
});
