import { describe, expect, test } from 'vitest';
import { MismatchError } from '../../src/index.js';
import { available, fixtureDesign, startReset } from '../support.js';

describe.each(available)('processes on %s', (simulator) => {
  const accumulator = fixtureDesign('accumulator', { simulator });

  test.each([['driver first'], ['monitor first']])('share one clock: %s', async (order) => {
    const dut = await startReset(accumulator);
    const [read, sampled] = [[], []];
    const processes = [
      async () => {
        for (const value_i of [1, 2, 3]) {
          await Promise.resolve();
          dut.set({ en_i: 1, value_i });
          await dut.step();
        }
      },
      async () => {
        while (sampled.length < 3) sampled.push((await dut.sample(['next_o'])).next_o);
      },
      async () => {
        for (; read.length < 3; await dut.step()) read.push(await dut.get('next_o'));
      },
    ];
    await Promise.all(
      (order === 'driver first' ? processes : processes.reverse()).map((run) => run()),
    );
    expect({ read, sampled, cycle: dut.cycle }).toEqual({
      read: [1n, 3n, 6n],
      sampled: [1n, 3n, 6n],
      cycle: 5,
    });
  });

  test('can start after a long time alone', async () => {
    const dut = await startReset(accumulator);
    while (dut.cycle < 6000) await dut.step();
    const [seen] = await Promise.all([
      dut.sample(['value_i']),
      dut.get('sum_o').then(() => dut.set({ value_i: 9 })),
    ]);
    expect([seen.value_i, dut.cycle]).toEqual([9n, 6001]);
  });

  test('resume in the order in which they began to wait', async () => {
    const dut = await startReset(accumulator);
    dut.set({ en_i: 1, value_i: 1 });
    const log = [];
    const note = (name) => () => log.push(`${name}@${dut.cycle - 2}`);
    await Promise.all([
      dut.step(70).then(note('a')),
      dut.waitUntil('sum_o', { value: 90 }).then(note('b')),
      dut.step(70).then(note('c')),
      dut.waitUntil('sum_o', { value: 40 }).then(note('d')),
      dut.waitUntil('done_o').then(note('e')),
    ]);
    expect(log).toEqual(['d@40', 'a@70', 'c@70', 'b@90', 'e@100']);
  });

  test('a failure in the background is never lost', async () => {
    for (const next of [(dut) => dut.step(5), (dut) => dut.step(2).then(() => dut.close())]) {
      const dut = await startReset(accumulator);
      dut.background(async (monitor) => {
        await monitor.step(2);
        await monitor.expect({ sum_o: 1 });
      });
      await expect(next(dut)).rejects.toThrow(MismatchError);
    }
  });

  test('closing ends pending and later calls', async () => {
    const dut = await startReset(accumulator);
    const pending = expect(dut.step(1e12)).rejects.toThrow('closed');
    await dut.close();
    await pending;
    await expect(dut.get('sum_o')).rejects.toThrow('closed');
  });
});
