import { describe, expect, test } from 'vitest';
import { WaitTimeoutError } from '../../src/index.js';
import { available, fixtureDesign, startReset } from '../support.js';

describe.each(available)('long runs on %s', (simulator) => {
  const accumulator = fixtureDesign('accumulator', { simulator });
  const wide = { ...accumulator, parameters: { WIDTH: 100 } };

  test('waitUntil stops in the first cycle that fits', async () => {
    const dut = await startReset(wide);
    dut.set({ en_i: 1, value_i: 3 });
    expect(await dut.waitUntil('done_o', { maxCycles: 34 })).toBe(34);
    expect(await dut.waitUntil('done_o', { maxCycles: 0 })).toBe(0);
    expect(await dut.waitUntil('sum_o', { value: 60_000 })).toBe(20_000 - 34);
    expect(await dut.waitForChange(['sum_o', 'done_o'])).toEqual({ sum_o: 60_003n, done_o: 1n });
  });

  test('a wait that never ends is bounded by default', async () => {
    const dut = await startReset(accumulator);
    await expect(dut.waitUntil('done_o', { maxCycles: 9 })).rejects.toThrow(
      'done_o did not become 1 within 9 cycles',
    );
    expect(dut.cycle).toBe(11);
    await expect(dut.waitUntil('done_o')).rejects.toThrow(WaitTimeoutError);
  });

  test('apply gives the outputs after each edge, alone or beside a monitor', async () => {
    const vectors = Array.from({ length: 2500 }, (_, index) => ({ en_i: 1, value_i: index }));
    const expected = vectors.map((_, index) => ({ sum_o: BigInt((index * (index + 1)) / 2) }));
    expect(await (await startReset(wide)).apply(vectors, ['sum_o'])).toEqual(expected);

    const dut = await startReset(wide);
    const seen = [];
    dut.background(async (monitor) => {
      for (;;) seen.push(Number((await monitor.sample(['value_i'])).value_i));
    });
    expect(await dut.apply(vectors.slice(0, 4), ['sum_o'])).toEqual(expected.slice(0, 4));
    expect(seen).toEqual([0, 1, 2, 3]);
  });
});
