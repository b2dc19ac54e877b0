import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';

test('the diagram is current', async () => {
  const svg = await timingDiagram(
    {
      sources: [new URL('fifo.v', import.meta.url)],
      top: 'fifo',
      signals: ['in_valid', 'out_valid', 'out_ready', { port: 'out_data', when: 'out_valid' }],
    },
    async (dut) => {
      await dut.reset();
      await dut.apply([{ in_valid: 1, in_data: 42 }, { in_data: 7 }, { in_valid: 0 }]);
      await dut.step(100);
      dut.set({ out_ready: 1 });
      await dut.step(3);
    },
  );
  await expect(svg).toMatchFileSnapshot('fifo.svg');
});
