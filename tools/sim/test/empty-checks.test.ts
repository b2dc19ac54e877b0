import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import {
  checkProtocol,
  scoreboard,
  simulate,
  StreamSink,
  StreamSource,
  UsageError,
} from '../src/index.js';
import { available, fixtureDesign, startReset, startText } from './support.js';

const accumulator = fixtureDesign('accumulator');
const input = { valid: 'valid_i', ready: 'ready_o' };
const output = { valid: 'valid_o', ready: 'ready_i', data: ['data_o'] };

function score(dut, options) {
  return scoreboard({
    source: new StreamSource(dut, input),
    sink: new StreamSink(dut, output),
    items: [{ data_i: 1 }, { data_i: 2 }, { data_i: 3 }],
    model: ({ data_i }) => ({ data_o: 2 * data_i }),
    ...options,
  });
}

describe('a call that is never awaited', () => {
  test.each([
    ['expect()', (dut) => dut.expect({ valid_o: 0 })],
    ['get()', (dut) => dut.get('valid_o')],
    ['step()', (dut) => dut.step()],
    ['reset()', (dut) => dut.reset()],
    ['apply()', (dut) => dut.apply([{}])],
    ['sample()', (dut) => dut.sample(['valid_o'])],
    ['waitUntil()', (dut) => dut.waitUntil('valid_o')],
    ['waitForChange()', (dut) => dut.waitForChange(['valid_o'])],
    ['receive()', (dut) => new StreamSink(dut, output).receive()],
    ['expectIdle()', (dut) => new StreamSink(dut, output).expectIdle(2)],
    ['wait()', (dut) => dut.event().wait()],
    ['scoreboard()', (dut) => score(dut)],
  ])('fails the test, finished or not: %s', async (label, call) => {
    for (const cycles of [0, 30]) {
      const dut = await startReset(fixtureDesign('doubler'));
      call(dut);
      if (cycles > 0) await dut.step(cycles);
      const error = await dut.close().catch((thrown) => thrown);
      expect(error?.message).toContain(`${label} at cycle 2 was never awaited`);
      expect(error.stack).toContain('empty-checks.test.ts');
    }
  });

  test('shows its own failure, however late in the run and in whichever process', async () => {
    const dut = await startReset(accumulator);
    for (let cycle = 0; cycle < 3000; cycle++) await dut.step();
    dut.background(async (monitor) => {
      for (; ; await monitor.step()) monitor.expect({ sum_o: 1 });
    });
    await dut.step();
    await expect(dut.close()).rejects.toThrow(/never awaited.* It failed: sum_o at cycle 3002/);
  });

  test('is found inside a function that was never awaited', async () => {
    const dut = await startReset(accumulator);
    void dut.waitUntil('done_o').then(() => dut.expect({ sum_o: 100 }));
    await expect(dut.close()).rejects.toThrow('still waiting for done_o to become 1');
  });

  test('is not one that is awaited later, or that loses a race', async () => {
    const dut = await startReset(accumulator);
    const later = dut.waitUntil('done_o', { maxCycles: 1 });
    await Promise.race([dut.step(5), dut.waitUntil('done_o')]);
    await expect(later).rejects.toThrow('did not become 1');
    await dut.close();
    expect(dut.cycle).toBe(7);
  });
});

test.each([
  [(dut) => dut.expect(false), "not false. For any other check, use your test runner's expect"],
  [(dut) => dut.expect(), 'not undefined'],
  [(dut) => dut.expect('valid_o', 1), "not 'valid_o'"],
  [(dut) => dut.expect({}), 'names no port'],
  [(dut) => dut.expect([]), 'not []'],
  [(dut) => dut.expect(new Map([['valid_o', 1]])), 'not Map(1)'],
  [(dut) => dut.expect(Promise.resolve({ valid_o: 1 })), 'is an await missing?'],
  [(dut) => dut.set(new Map([['valid_i', 1]])), 'set() takes ports and their values'],
  [(dut) => dut.set({ valid_i: 1 }, { data_i: 1 }), 'set() takes no options'],
  [(dut) => dut.expect({ valid_o: 0 }, { cycles: 5 }), 'expect() takes no options'],
  [(dut) => dut.step(1, { clock: 'other' }), 'step() takes no options'],
  [(dut) => dut.background(async function* () {}), 'takes a function'],
  [(dut) => dut.apply({ valid_i: 1 }), 'takes a list'],
  [(dut) => dut.apply([1]), 'Each vector of apply()'],
  [(dut) => dut.getAll(''), 'takes a list'],
  [(dut) => dut.waitUntil('ready_o', 0), "waitUntil('ready_o', { value: 0 })"],
  [(dut) => dut.waitUntil('ready_o', { value: null }), 'not null'],
  [(dut) => dut.waitUntil('ready_o', { valeu: 0 }), 'no option "valeu". Did you mean "value"?'],
  [(dut) => dut.waitUntil('ready_o', { value: undefined }), 'not undefined'],
  [(dut) => dut.apply([{}], [{ valid_o: 1 }]), 'goes by its name, not by { valid_o: 1 }'],
  [(dut) => dut.waitForChange([]), 'names no port'],
  [(dut) => dut.waitForChange(['valid_o'], { timeout: 5 }), 'no option "timeout"'],
  [(dut) => dut.sample(['data_o'], 'valid_o'), 'takes its options as an object'],
  [(dut) => dut.reset(5), 'takes its options as an object'],
  [(dut) => dut.reset({ active_low: true }), 'Did you mean "activeLow"?'],
  [(dut) => new StreamSource(dut, { ...input, gap: 0.5 }), 'Did you mean "gaps"?'],
  [(dut) => new StreamSource(dut, { valid: 'valid_i' }), 'needs the option ready'],
  [(dut) => new StreamSink(dut, { ...output, stalls: 0.5 }), 'no option "stalls"'],
  [(dut) => new StreamSink(dut, output).expectIdle(), 'not undefined'],
  [(dut) => new StreamSink(dut, output).receiveMany(NaN), 'not NaN'],
  [(dut) => checkProtocol(dut, { ...output, data: 'data_o' }), 'takes a list'],
  [(dut) => score(dut, { items: [] }), 'has no items'],
  [(dut) => score(dut, { quiet: 5 }), 'no option "quiet"'],
  [(dut) => score(dut, { quietCycles: NaN }), 'quietCycles must be a whole number'],
  [(dut) => score(dut, { model: () => ({}) }), 'no field to compare'],
  [(dut) => score(dut, { model: () => undefined }), 'no field to compare'],
  [(dut) => score(dut, { model: () => 2 }), 'no field to compare'],
  [(dut) => score(dut, { model: async () => new Map() }), 'no field to compare'],
  [(dut) => score(dut, { model: () => [] }), 'no result for any item'],
  [(dut) => score(dut, { model: () => ({ data_o: '' }) }), 'no exact integer'],
  [() => simulate({ ...accumulator, params: { WIDTH: 4 } }), 'no option "params"'],
])('%s is refused', async (call, message) => {
  const dut = await startReset(fixtureDesign('doubler'));
  const error = await (async () => call(dut))().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(message);
});

test("an error's stack has the line of the test, however late it comes", async () => {
  const dut = await startReset(fixtureDesign('doubler'));
  for (let cycle = 0; cycle < 2000; cycle++) await dut.step();
  for (const call of [
    () => dut.expect({ valid_o: 1 }),
    () => dut.waitUntil('valid_o', { maxCycles: 1 }),
  ]) {
    const failing = async function caller() {
      await call();
    };
    expect((await failing().catch((thrown) => thrown)).stack).toContain('async caller');
  }
});

describe('a scoreboard', () => {
  const slowly = (factor) => async (item) => sleep(2, { data_o: factor * item.data_i });

  test('awaits an async model, which takes no cycles', async () => {
    const [plain, slow] = await Promise.all([1, 2].map(() => startReset(fixtureDesign('doubler'))));
    await score(plain);
    await score(slow, { model: slowly(2) });
    expect(slow.cycle).toBe(plain.cycle);
    await expect(score(slow, { model: slowly(3) })).rejects.toThrow('expected 3, got 2');
  });

  test('must finish, even in the background', async () => {
    const dut = await startReset(fixtureDesign('doubler'));
    dut.background(() => score(dut));
    await dut.step(2);
    await expect(dut.close()).rejects.toThrow('scoreboard() at cycle 2 had not finished');
  });

  test('fails the test even after it has lost a race', async () => {
    const dut = await startReset(fixtureDesign('doubler'));
    await Promise.race([score(dut, { model: () => ({ data_o: 1 }) }), dut.step()]);
    await dut.step(20);
    await expect(dut.close()).rejects.toThrow(/lost a race.*expected 1, got 2/);
  });

  test('sees an extra item that is as late as the others, and needs ready to move', async () => {
    const dut = await startText(`module top(input clk, valid_i, ready_i, input [7:0] data_i,
        output ready_o, valid_o, output [8:0] data_o);
      reg [39:0] line = 0;
      reg repeated = 0;
      assign {ready_o, valid_o, data_o} = {ready_i, line[39], 9'd2};
      always @(posedge clk) if (ready_i) begin
        line <= {line[38:0], valid_i || valid_o && !repeated};
        if (valid_o) repeated <= 1;
      end
    endmodule`);
    await expect(score(dut, { items: [{ data_i: 1 }] })).rejects.toThrow('an item too many');
  });
});

test.each(available)('an assertion that the last set breaks fails on %s', async (simulator) => {
  for (const clock of ['', 'input clk,']) {
    const verilog = `module top(${clock} input [3:0] a, output [3:0] y);
      assign y = a; always @* assert (a != 9); endmodule`;
    const dut = await startText(verilog, { simulator });
    dut.set({ a: 9 });
    await expect(dut.close()).rejects.toMatchObject({ kind: 'assertion' });
  }
});
