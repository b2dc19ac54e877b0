import { testbench } from '@gatewright/sim/vitest';
import { expect } from 'vitest';

const test = testbench({ sources: [new URL('fifo.v', import.meta.url)], top: 'fifo' });

test('a monitor reports what a driver sends', async ({ dut }) => {
  await dut.reset();
  dut.set({ out_ready: 1 });

  const seen = dut.mailbox<bigint>({ name: 'seen' });
  dut.background(async function monitor() {
    for (;;) {
      const { out_data } = await dut.sample(['out_data'], { when: 'out_valid' });
      await seen.put(out_data);
    }
  });
  const driver = dut.fork(async () => {
    await dut.apply([{ in_valid: 1, in_data: 7 }, { in_data: 8 }, { in_valid: 0 }], ['in_ready']);
  });

  expect([await seen.get(), await seen.get()]).toEqual([7n, 8n]);
  await driver;
});
