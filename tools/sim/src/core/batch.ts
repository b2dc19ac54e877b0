import { setImmediate as nextTurn } from 'node:timers/promises';
import { edgesBy, type Snapshot } from '../backend.js';
import type { Assignment } from '../signals.js';
import { requireList, requireValues } from './arguments.js';
import type { Kernel, View } from './kernel.js';
import { step } from './waits.js';

/** How many cycles are sent before their answers are awaited. */
const batchSize = 1024;

/**
 * Runs a cycle for each vector, or just settles if there is no period, sending many before it waits
 * for the first answer. The caller must be alone.
 */
async function applyInBulk<Value>(
  { backend, scheduler, signals }: Kernel,
  vectors: readonly (readonly Assignment[])[],
  period: number | undefined,
  decode: (snapshot: Snapshot) => Value,
): Promise<Value[]> {
  const values: Value[] = [];
  let undecodable: { error: unknown } | undefined;
  await scheduler.lend(async (report) => {
    const collect = (snapshot: Snapshot): void => {
      report(snapshot);
      try {
        values.push(decode(snapshot));
      } catch (error) {
        undecodable ??= { error };
      }
    };
    while (values.length < vectors.length && !undecodable) {
      scheduler.requireAlive();
      let cycle = period === undefined ? 0 : edgesBy(scheduler.time, period);
      const answers = vectors.slice(values.length, values.length + batchSize).flatMap((vector) => {
        signals.write(vector);
        const answer = period ? backend.run(++cycle * period) : backend.settle();
        if (answer instanceof Promise) return [answer.then(collect)];
        collect(answer);
        return [];
      });
      await Promise.all([...answers, nextTurn()]);
    }
  });
  if (undecodable) throw undecodable.error;
  return values;
}

/** For each vector: sets it, runs a cycle if there is a clock, and reads the outputs. */
export async function applyVectors(
  view: View,
  vectors: readonly Readonly<Record<string, unknown>>[],
  outputs: readonly string[] | undefined,
): Promise<Record<string, bigint>[]> {
  const { kernel, clock } = view;
  const { scheduler, signals } = kernel;
  const assignments = requireList('apply()', vectors).map((vector) => {
    requireValues('Each vector of apply()', vector);
    return signals.check(vector);
  });
  const ports =
    outputs === undefined
      ? signals.ports.filter(({ direction }) => direction !== 'input')
      : signals.findAll(requireList('apply(vectors, outputs)', outputs));
  const decode = (snapshot: Snapshot): Record<string, bigint> => signals.values(ports, snapshot);
  await scheduler.read(() => undefined);
  if (scheduler.alone) return applyInBulk(kernel, assignments, clock?.period, decode);
  const results: Record<string, bigint>[] = [];
  for (const vector of assignments) {
    signals.write(vector);
    scheduler.noteInputs();
    if (clock) await step(view, 1);
    results.push(await scheduler.read(decode));
  }
  return results;
}
