import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { available, fixtureDesign, startReset, startText } from '../support.js';

const accumulator = fixtureDesign('accumulator');

describe('a wait that has lost a race', () => {
  test.each(available)('does not run the clock while the test sleeps, on %s', async (simulator) => {
    const dut = await startReset({ ...accumulator, simulator });
    await Promise.race([dut.waitUntil('done_o'), dut.step(3), dut.step(50)]);
    await sleep(20);
    expect(dut.cycle).toBe(5);
    await dut.step(60);
    await sleep(20);
    expect(dut.cycle).toBe(65);
  });

  test('does not swallow the assertion that the last set breaks', async () => {
    const dut = await startText(`module top(input clk, input [3:0] a, output y);
      assign y = 0; always @* assert (a != 9); endmodule`);
    await Promise.race([dut.step(), dut.waitUntil('y')]);
    dut.set({ a: 9 });
    await sleep(20);
    await expect(dut.close()).rejects.toMatchObject({ kind: 'assertion' });
  });

  test('does not hide that its monitor is busy', async () => {
    const dut = await startReset(accumulator);
    dut.background(async (monitor) => {
      await Promise.race([monitor.step(2), monitor.waitUntil('done_o')]);
      await sleep(20);
      throw new Error(`late, at cycle ${monitor.cycle}`);
    });
    await expect(dut.step(5)).rejects.toThrow('late, at cycle 4');
  });

  test('runs the clock for whoever still awaits it, or does so again', async () => {
    const dut = await startReset(accumulator);
    const [first, second] = [dut.step(10), dut.step(20)];
    const all = Promise.all([first]);
    await Promise.race([first, second, dut.step()]);
    await all;
    await sleep(5);
    expect(dut.cycle).toBe(12);
    await second;
    expect(dut.cycle).toBe(22);
  });

  test('is left behind by Promise.any only when another succeeds', async () => {
    const dut = await startReset(accumulator);
    await Promise.any([dut.waitUntil('done_o', { maxCycles: 1 }), dut.step(4), dut.step(50)]);
    await sleep(5);
    expect(dut.cycle).toBe(6);
  });

  test('is not one that shares a handler with another', async () => {
    const dut = await startReset(accumulator);
    const [note] = [() => dut.cycle];
    const waits = [dut.step(1), dut.step(5)].map((wait) => wait.then(note, note));
    expect(await Promise.all(waits)).toEqual([3, 7]);
  });
});

test('a wait that a fork hands out belongs to whoever awaits it', async () => {
  const dut = await startReset(accumulator);
  const { response } = await dut.fork(() => ({ response: dut.step(3) }));
  await response;
  expect(dut.cycle).toBe(5);
});
