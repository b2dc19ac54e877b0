import { StreamSource } from '@gatewright/sim';
import { timingDiagram } from '@gatewright/sim/wavedrom';
import { expect, test } from 'vitest';
import { sudokuCore } from '../src/index.js';
import { INKALA } from './puzzles.js';

test("the datasheet's timing diagram is current", async () => {
  const signals = [
    'puzzle_valid_i',
    'puzzle_ready_o',
    { port: 'puzzle_digit_i', when: 'puzzle_valid_i', stream: true },
    'solution_valid_o',
    { port: 'solution_digit_o', stream: true },
    'solution_last_o',
    'result_valid_o',
    ...['result_status_o', 'result_cycles_o'].map((port) => ({ port, when: 'result_valid_o' })),
  ];
  const svg = await timingDiagram({ block: sudokuCore, signals }, async (dut) => {
    await dut.reset();
    dut.set({ puzzle_check_unique_i: 1, solution_ready_i: 1, result_ready_i: 1 });
    const source = new StreamSource(dut, { valid: 'puzzle_valid_i', ready: 'puzzle_ready_o' });
    await source.sendAll([...INKALA].map((cell) => ({ puzzle_digit_i: Number(cell) || 0 })));
    await dut.waitUntil('result_valid_o');
    await dut.step(2);
  });
  await expect(svg).toMatchFileSnapshot('../timing.svg');
});
