import { scoreboard, simulate, StreamSink, StreamSource } from '@gatewright/sim';
import { testbench } from '@gatewright/sim/vitest';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BinaryToBcdDriver } from '../src/driver.js';
import { binaryToBcd, digitsFor, toBcd } from '../src/index.js';

const [parallel, serial] = ['gw_binary_to_bcd', 'gw_binary_to_bcd_serial'];

/** Both sides of each power of ten and of its half, where carries begin; the ends; random ones. */
function stimulus(width: number, seed: number) {
  const max = 2n ** BigInt(width) - 1n;
  const powers = Array.from({ length: digitsFor(width) }, (_, place) => 10n ** BigInt(place));
  const corners = powers.flatMap((power) => [power - 1n, power, 5n * power - 1n, 5n * power]);
  const random = fc.sample(fc.noBias(fc.bigInt({ min: 0n, max })), { seed, numRuns: 60 });
  return [...corners, max, max / 2n, max / 2n + 1n, ...random].filter((value) => value <= max);
}

describe.each([
  { top: parallel, parameters: {} },
  { top: parallel, parameters: {}, netlist: true },
  { top: parallel, parameters: { WIDTH: 1, STAGES: 1 } },
  { top: parallel, parameters: { WIDTH: 31, STAGES: 31 } },
  { top: parallel, parameters: { WIDTH: 33, STAGES: 4 } },
  { top: parallel, parameters: { WIDTH: 64, STAGES: 1 } },
  { top: parallel, parameters: { WIDTH: 65, STAGES: 7 } },
  { top: serial, parameters: {} },
  { top: serial, parameters: {}, netlist: true },
  ...[1, 31, 33, 64, 65].map((WIDTH) => ({ top: serial, parameters: { WIDTH } })),
])('%j', (options) => {
  const test = testbench({ block: binaryToBcd, ...options });
  const { WIDTH = 32, STAGES = 0 } = options.parameters;
  const [latency, interval] = options.top === serial ? [WIDTH + 1, WIDTH + 2] : [STAGES, 1];

  test('converts at the latency and rate of the datasheet', async ({ dut }) => {
    expect(dut.ports.find(({ name }) => name === 'bcd_o')?.width).toBe(4 * digitsFor(WIDTH));
    await dut.reset();
    const values = stimulus(WIDTH, dut.seed);
    const start = dut.cycle;
    expect(await new BinaryToBcdDriver(dut).convertAll(values)).toEqual(values.map(toBcd));
    expect(dut.cycle - start).toBe((values.length - 1) * interval + latency + 1);
  });

  test('keeps every number through gaps and backpressure', async ({ dut }) => {
    await dut.reset();
    const values = stimulus(WIDTH, dut.seed + 1).slice(-60);
    const driver = new BinaryToBcdDriver(dut, { gaps: 0.5, backpressure: 0.6 });
    expect(await driver.convertAll(values)).toEqual(values.map(toBcd));
    await dut.expect({ out_valid_o: false });
  });

  // The combinational form has nothing to reset.
  if (latency === 0) return;

  test('starts afresh after a reset in any cycle', async ({ dut }) => {
    await dut.reset();
    for (let cycles = 1; cycles <= latency + 1; cycles++) {
      dut.set({ in_valid_i: true, binary_i: 2n ** BigInt(WIDTH) - 1n });
      await dut.step(cycles);
      await dut.expect({ out_valid_o: cycles >= latency });
      await dut.reset({ cycles: 1 });
      await dut.expect({ out_valid_o: false, in_ready_o: true });
      expect(await new BinaryToBcdDriver(dut).convert(0)).toBe(0n);
    }
  });
});

describe('both forms at every width from 1 to 10', () => {
  const sources = [new URL('every_width.v', import.meta.url)];
  const test = testbench({ block: binaryToBcd, sources, top: 'every_width' });

  test('convert every number', async ({ dut }) => {
    await dut.reset();
    const data = ['pipelined_o', 'serial_o'];
    await scoreboard({
      source: new StreamSource(dut, { valid: 'in_valid_i', ready: 'in_ready_o' }),
      sink: new StreamSink(dut, { valid: 'done_o', ready: 'out_ready_i', data }),
      items: Array.from({ length: 2 ** 10 }, (_, binary_i) => ({ binary_i })),
      model: ({ binary_i }) => {
        let lanes = 0n;
        for (let width = 10; width >= 1; width--) {
          lanes = (lanes << 16n) | toBcd(binary_i % 2 ** width);
        }
        return { pipelined_o: lanes, serial_o: lanes };
      },
    });
  });
});

test.each([
  [parallel, { WIDTH: 0 }, 'WIDTH_must_be'],
  [parallel, { WIDTH: 10_001 }, 'WIDTH_must_be'],
  [parallel, { STAGES: -1 }, 'STAGES_must_be'],
  [parallel, { STAGES: 33 }, 'STAGES_must_be'],
  [parallel, { DIGITS: 9 }, 'DIGITS_must_hold'],
  [serial, { WIDTH: 0 }, 'WIDTH_must_be'],
  [serial, { WIDTH: 10, DIGITS: 3 }, 'DIGITS_must_hold'],
])('%s with %o stops elaboration', async (top, parameters, message) => {
  await expect(simulate({ block: binaryToBcd, top, parameters })).rejects.toThrow(message);
});
