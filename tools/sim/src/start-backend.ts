import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Backend } from './backend.js';
import type { Prepared, SimulateOptions } from './simulate.js';

export function startBackend(
  { model, clocks, seed }: Prepared,
  options: SimulateOptions<unknown>,
): Promise<Backend> {
  const vcd = options.vcd === undefined ? undefined : resolve(options.vcd);
  if (vcd !== undefined) mkdirSync(dirname(vcd), { recursive: true });
  const {
    onOutput = (text: string): void => void process.stdout.write(text),
    hangTimeout = 20_000,
  } = options;
  return model.start({ clocks, seed, vcd, onOutput, hangTimeout });
}
