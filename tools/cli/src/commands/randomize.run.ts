import { setImmediate } from 'node:timers/promises';
import { classRandomizer, runTestbench } from '@gatewright/random/classes';
import { sourcesOf, type TargetOptions } from '../arguments/target.js';
import type { Output } from '../output/output.js';

interface Options extends TargetOptions {
  class?: string;
  count?: number;
  seed?: number;
}

const drawsBetweenPauses = 256;

const named = (record: object): string[] =>
  Object.entries(record).map(([name, value]) => `${name}=${describe(value)}`);

function describe(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(describe).join(',')}]`;
  return typeof value === 'object' && value ? `{${named(value).join(' ')}}` : String(value);
}

export async function run(output: Output, files: string[], options: Options): Promise<void> {
  const request = {
    ...sourcesOf(files, options),
    seed: options.seed,
    print: (text: string) => output.text(text),
    warn: (message: string) => output.note(message),
  };
  if (options.class === undefined) {
    await runTestbench({ ...request, onError: () => output.fail() });
    return;
  }
  const randomizer = await classRandomizer({ ...request, class: options.class });
  for (let drawn = 1; drawn <= (options.count ?? 1); drawn++) {
    const draw = await randomizer.randomize();
    output.result(draw, () => named(draw).join(' '));
    // Otherwise a closed pipe would go unnoticed until the end.
    if (drawn % drawsBetweenPauses === 0) await setImmediate();
  }
}
