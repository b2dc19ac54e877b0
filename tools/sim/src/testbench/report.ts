import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { edgesBy } from '../backend.js';
import type { Prepared, SimulateOptions } from '../simulate.js';
import type { Journal } from './journal.js';
import { replay } from './replay.js';
import { drawWaveform } from './waveform.js';

const tracingPatienceMs = 30_000;

/** The same test overwrites its last waveform, and no other's. */
function vcdPath(testName: string, testId: string, simulator: string): string {
  const slug = testName
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 60);
  const unique = createHash('sha256').update(testId).digest('hex').slice(0, 6);
  return join(process.cwd(), 'build', 'waves', `${slug}-${unique}.${simulator}.vcd`);
}

/** What is added to the message of a failed test. */
export async function failureReport(
  test: { readonly name: string; readonly id: string },
  options: SimulateOptions<unknown>,
  { top, simulator, seed, clocks: [clock] }: Prepared,
  journal: Journal,
): Promise<string> {
  const vcd = vcdPath(test.name, test.id, simulator);
  const moment = clock ? ` at cycle ${edgesBy(journal.end, clock.period)}` : '';
  const lines = [`${top} on ${simulator}${moment}. Replay with GATEWRIGHT_SEED=${seed}`];
  try {
    const again = { ...options, simulator, seed };
    const traced = await replay(journal, { ...again, vcd }, tracingPatienceMs);
    if (!traced) rmSync(vcd, { force: true });
    const { columns = [], faithful } =
      traced ?? (await replay(journal, { ...again, vcd: undefined }, Infinity)) ?? {};
    const waveform = traced
      ? `Waveform: ${vcd}`
      : `A VCD file of so long a test takes over ${tracingPatienceMs / 1000} s to write; the option vcd asks for one.`;
    lines.push('', drawWaveform(columns, clock ? 'cycle' : 'step'), '', waveform);
    if (!faithful) lines.push('This is from a second run, which ended with other outputs.');
  } catch (error) {
    lines.push(`No waveform could be made: ${(error as Error).message}`);
  }
  return lines.join('\n');
}
