import { StreamSink, StreamSource } from '@gatewright/sim';
import { testbench } from '@gatewright/sim/vitest';
import { expect } from 'vitest';
import { sudokuStation } from '../src/index.js';

const test = testbench({
  block: sudokuStation,
  sources: [new URL('verdict.v', import.meta.url)],
  top: 'verdict',
});

test('prints counts of every length, and cuts no digit off the display', async ({ dut }) => {
  await dut.reset();
  const source = new StreamSource(dut, { valid: 'valid_i', ready: 'ready_o' });
  const [terminal, display] = ['tx', 'lcd'].map((name) => {
    const port = `${name}_o`;
    const handshake = { valid: `${name}_valid_o`, ready: `${name}_ready_i` };
    const sink = new StreamSink(dut, { ...handshake, data: [port], backpressure: 0.5 });
    return async (length) =>
      String.fromCharCode(...(await sink.receiveMany(length)).map((item) => Number(item[port])));
  });

  const powers = Array.from({ length: 10 }, (_, power) => 10 ** power);
  for (const cycles of [2 ** 32 - 1, ...powers.flatMap((power) => [power - 1, power, power + 7])]) {
    const line = `No solution: ${cycles} cycles\r\n`;
    const [sent] = await Promise.all([terminal(line.length), source.send({ cycles_i: cycles })]);
    expect(sent).toBe(line);
    expect(await display(32)).toBe(`No solution     ${cycles} cycles`.padEnd(32).slice(0, 32));
  }
});
