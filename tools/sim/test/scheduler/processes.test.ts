import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { DeadlockError, StreamSink, StreamSource, WaitTimeoutError } from '../../src/index.js';
import { available, fixture, fixtureDesign, start, startReset } from '../support.js';

const forever = new Promise(() => {});
const idleMonitor = (monitor) => monitor.waitUntil('done_o');

describe.each(available)('time stands still on %s', (simulator) => {
  const accumulator = fixtureDesign('accumulator', { simulator });

  test.each([10, 6000])('for a late writer, after %d cycles alone', async (warmUp) => {
    const dut = await startReset(accumulator);
    for (let cycle = 0; cycle < warmUp; cycle++) await dut.step();
    const writeLate = async (values) => {
      for (let turn = 0; turn < 5; turn++) await Promise.resolve();
      dut.set(values);
    };
    await Promise.all([dut.step(), writeLate({ en_i: 1, value_i: 7 })]);
    await dut.expect({ sum_o: 7 });
    const [next] = await Promise.all([dut.get('next_o'), writeLate({ value_i: 1 })]);
    expect(next).toBe(8n);
  });

  test('for a monitor that awaits a timer or a file', async () => {
    const dut = await startReset(accumulator);
    const seen = [];
    dut.background(async (monitor) => {
      for (;;) {
        const { sum_o } = await monitor.sample(['sum_o']);
        await (sum_o % 2n ? sleep(2) : readFile(fixture('accumulator.v')));
        seen.push(Number(sum_o));
      }
    });
    dut.set({ en_i: 1, value_i: 1 });
    await dut.step(6);
    await dut.close();
    expect(seen).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('until a monitor has had its say about the last cycle', async () => {
    const dut = await startReset(accumulator);
    dut.background(async (monitor) => {
      await monitor.step(3);
      await sleep(20);
      await monitor.expect({ sum_o: 1 });
    });
    await dut.step(3);
    await expect(dut.close()).rejects.toThrow('sum_o at cycle 5: expected 1, got 0');
  });

  test('and a monitor samples what the test sets after a sleep', async () => {
    const dut = await startReset(accumulator);
    let seen;
    dut.background(async (monitor) => void (seen = await monitor.sample(['value_i'])));
    await sleep(20);
    dut.set({ value_i: 5 });
    await dut.step();
    expect(seen).toEqual({ value_i: 5n });
  });

  test('for the test itself, while a fork could run on', async () => {
    const dut = await startReset(accumulator);
    const counting = dut.fork((own) => own.waitUntil('sum_o', { value: 3 }));
    await dut.step(0);
    await sleep(20);
    dut.set({ en_i: 1, value_i: 1 });
    expect([await counting, dut.cycle]).toEqual([3, 5]);
  });
});

describe('processes', () => {
  const accumulator = fixtureDesign('accumulator');

  test('are told apart through helpers built on the same dut', async () => {
    const dut = await startReset(fixtureDesign('doubler'));
    const source = new StreamSource(dut, { valid: 'valid_i', ready: 'ready_o' });
    const sink = new StreamSink(dut, { valid: 'valid_o', ready: 'ready_i', data: ['data_o'] });
    const results = dut.mailbox();
    dut.background(async () => {
      for (;;) await results.put((await sink.receive()).data_o);
    });
    dut.fork(() => source.sendAll([{ data_i: 1 }, { data_i: 2 }]));
    expect([await results.get(), await results.get()]).toEqual([2n, 4n]);
    await sleep(5);
    expect(dut.cycle).toBe(5);
  });

  test('wait for room in a mailbox', async () => {
    const dut = await startReset(accumulator);
    const box = dut.mailbox({ capacity: 2 });
    const putAt = [];
    dut.fork(async () => {
      for (const item of 'abcd') await box.put(item).then(() => putAt.push(dut.cycle));
    });
    let taken = '';
    while (taken.length < 4) taken += await dut.step(10).then(() => box.get());
    expect([taken, putAt]).toEqual(['abcd', [2, 2, 12, 22]]);
  });

  test('that nobody joins run to their end', async () => {
    const dut = await startReset(accumulator);
    dut.fork(async (own) => {
      await own.step(50);
      await own.expect({ sum_o: 1 });
    });
    await expect(dut.close()).rejects.toThrow('sum_o at cycle 52');
  });

  test('that never end are named, unless they are cancelled', async () => {
    const spin = async (dut) => {
      for (;;) await dut.step(1000);
    };
    const endless = await startReset(accumulator);
    endless.fork(spin);
    await expect(endless.close()).rejects.toThrow('process "spin" is still running 100000 cycles');

    const dut = await startReset(accumulator);
    const parent = dut.fork((own) => own.fork(spin), { name: 'parent' });
    await dut.step(3);
    parent.cancel();
    await expect(parent.join()).rejects.toThrow('process "parent" was cancelled');
    await dut.close();
    expect(dut.cycle).toBe(5);
  });

  test.each([
    ['lost a race', (dut) => Promise.race([dut.step(2), dut.step(9)])],
    ['was read by another monitor', (dut) => dut.step(2)],
  ])('fail the test though the failure reached a wait that %s', async (_, run) => {
    const dut = await startReset(accumulator);
    dut.background((monitor) => monitor.step(2).then(() => Promise.reject(new Error('bad'))));
    dut.background((monitor) => monitor.step(2).then(() => monitor.set({ en_i: 1 })));
    await run(dut);
    await expect(dut.close()).rejects.toThrow('bad');
  });

  test('fail the test whatever they throw', async () => {
    const dut = await startReset(accumulator);
    dut.background(() => Promise.reject());
    await expect(dut.step()).rejects.toThrow('A process threw undefined');
  });

  test('are not started from a promise', async () => {
    const dut = await start(accumulator);
    expect(() => dut.fork(forever)).toThrow('fork() takes a function');
    expect(() => dut.background(forever)).toThrow('background() takes a function');
  });
});

describe('a deadlock names its processes', () => {
  const accumulator = fixtureDesign('accumulator');

  test('when they wait for each other', async () => {
    const dut = await startReset(accumulator);
    const [jobs, done] = [dut.mailbox({ name: 'jobs' }), dut.event({ name: 'done' })];
    const worker = dut.fork(() => jobs.get().then(() => done.set()), { name: 'worker' });
    const error = await Promise.all([done.wait(), worker]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(DeadlockError);
    expect(error.message).toContain('the test waits for event "done"');
    expect(error.message).toContain('process "worker" waits for an item from mailbox "jobs"');
  });

  test('when a monitor keeps the clock running', async () => {
    const dut = await startReset(accumulator);
    dut.background(idleMonitor);
    const error = await dut
      .event({ name: 'go' })
      .wait()
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(WaitTimeoutError);
    expect(error.message).toMatch(
      /the test waited for event "go"[^]*"idleMonitor" waits for done_o/,
    );
  });

  test('when one awaits a promise that only time could settle', async () => {
    const dut = await startReset(accumulator);
    dut.background(() => forever, { name: 'stuck' });
    await expect(dut.step()).rejects.toThrow(
      /at 20 ns.*\n {2}process "stuck" awaits something that is no part of the simulation\n {2}the test waits for the clock/,
    );
  });

  test.each([
    ['sleeps', () => sleep(5)],
    ['reads', (monitor) => monitor.get('sum_o')],
  ])('when one %s in a loop that never waits for the clock', async (verb, pause) => {
    const dut = await startReset({ ...accumulator, hangTimeout: 300 });
    let stopped = false;
    const loop = async (monitor) => {
      while (!stopped) await pause(monitor);
    };
    dut.background(loop, { name: verb });
    const error = await dut.step().catch((thrown) => thrown);
    stopped = true;
    expect(error.message).toMatch(new RegExp(`stood still.*hangTimeout[^]*process "${verb}"`));
  });
});
