import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import { describe, expect, test } from 'vitest';
import { available, fixtureDesign, start, startReset } from '../support.js';

describe.each(available)('values on %s', (simulator) => {
  const accumulator = fixtureDesign('accumulator', { simulator });
  const wide = { ...accumulator, parameters: { WIDTH: 100 } };

  test('a read is settled after a write and after an edge', async () => {
    const dut = await startReset(accumulator);
    dut.set({ en_i: true, value_i: 5 });
    expect(await dut.getAll(['sum_o', 'next_o', 'value_i'])).toEqual({
      sum_o: 0n,
      next_o: 5n,
      value_i: 5n,
    });
    await dut.step();
    expect(await dut.getAll(['sum_o', 'next_o'])).toEqual({ sum_o: 5n, next_o: 10n });
    expect([dut.cycle, dut.time]).toEqual([3, 30]);
  });

  test('a step is a rising edge and then a falling one, with none at the start', async () => {
    const dut = await start(accumulator);
    expect(await dut.get('falls_o')).toBe(0n);
    await dut.step(0);
    await dut.step(7);
    expect(await dut.get('falls_o')).toBe(7n);
  });

  test('every bit of a wide write is set, and a new parameter makes a new build', async () => {
    const dut = await startReset(wide);
    const value = 2n ** 99n + 2n ** 64n + 2n ** 32n + 1n;
    dut.set({ en_i: 1, value_i: value });
    await dut.step(3);
    expect(await dut.get('sum_o')).toBe(BigInt.asUintN(100, 3n * value));
  });

  test('signed ports take and give negative numbers', async () => {
    const dut = await startReset(accumulator);
    dut.set({ signed_i: 2n ** 38n + 29n });
    await dut.step();
    await dut.expect({ negated_o: -(2n ** 38n) - 29n, small_o: -3 });
    dut.set({ signed_i: -7 });
    await dut.expect({ negated_o: 7, signed_i: -7 });
    expect(await dut.getBits('small_o')).toBe('11101');
  });

  test('a missing reset shows', async () => {
    const read = async (seed) => (await start({ ...accumulator, seed })).get('unreset_o');
    if (simulator === 'icarus') {
      await expect(read(1)).rejects.toThrow(/unreset_o has X or Z bits.*16'bx{16}/);
      expect(await (await start(accumulator)).getBits('unreset_o')).toBe('x'.repeat(16));
      await expect((await start(accumulator)).waitUntil('done_o')).rejects.toThrow('X or Z');
    } else {
      const values = [await read(0), await read(0), await read(2), await read(3)];
      expect(values[0]).toBe(values[1]);
      expect(new Set(values).size).toBe(3);
    }
  });

  test('internal signals are read by path', async () => {
    await expect((await start(accumulator)).peek('sum_o')).rejects.toThrow('internals: true');
    const dut = await startReset({ ...accumulator, internals: true });
    await dut.apply(
      [200, 201].map((value_i) => ({ en_i: 1, value_i })),
      ['sum_o'],
    );
    dut.set({ value_i: 255 });
    expect(await dut.peek('u_adder.with_carry')).toBe(145n + 255n);
    expect(await dut.peek('g_lane[1].nibble')).toBe(9n);
    expect(await dut.peek('g_usual.low')).toBe(1n);
    expect(await dut.peek('history[5]')).toBe(200n);
    expect(await dut.peek('unused_count')).toBe(4n);
    for (const path of ['u_adder.carry', 'history[8]', 'u_adder', 'a b\nq']) {
      await expect(dut.peek(path)).rejects.toThrow(`has no signal "${path}"`);
    }
  });

  test('a VCD file holds the ports and the internal signals', async () => {
    const vcd = join(scratchFolder(), 'wäve forms', 'run');
    const dut = await startReset({ ...accumulator, vcd });
    dut.set({ en_i: 1, value_i: 21 });
    await dut.step(3);
    await dut.close();
    const text = readFileSync(vcd, 'utf8');
    expect(text).toMatch(/\$timescale\s+1\s*[pf]s\s+\$end/);
    expect(text).toMatch(/\$scope module u_adder \$end[^]*? with_carry /);
    const id = /\$var \w+ +8 (\S+) sum_o /.exec(text)[1];
    const changes = text
      .split('\n')
      .filter((line) => /^b[01]+ /.test(line) && line.split(' ')[1] === id);
    expect(changes.slice(-4).map((line) => parseInt(line.slice(1), 2))).toEqual([0, 21, 42, 63]);
  });
});
