import { beforeAll, test, type TestAPI } from 'vitest';
import { prepare, type Prepared, type SimulateOptions, startSimulation } from './simulate.js';
import type { PortNames, Simulation } from './simulation.js';
import { startBackend } from './start-backend.js';
import { Journal } from './testbench/journal.js';
import { failureReport } from './testbench/report.js';

/** Compiling a large design, or replaying a long test, is no part of the test's own time. */
const buildTimeout = 30 * 60 * 1000;

/**
 * Makes a vitest `test` whose tests each get a fresh simulation as `dut`. Call it at the top of a
 * file or of a `describe`: the design is compiled before that suite's first test. A failure gets
 * the seed, a text waveform and a VCD file added to its message.
 */
export function testbench<Ports extends PortNames = PortNames>(
  options: SimulateOptions<Ports>,
): TestAPI<{ dut: Simulation<Ports> }> {
  let preparing: Promise<Prepared> | undefined;
  const prepareOnce = (): Promise<Prepared> => (preparing ??= prepare(options));
  // A compile error is thrown again in each test, so that they fail and are not skipped.
  beforeAll(() => Promise.allSettled([prepareOnce()]), buildTimeout);

  return test.extend<{ dut: Simulation<Ports> }>({
    dut: async ({ task, onTestFinished }, use) => {
      const prepared = await prepareOnce();
      const journal = new Journal(await startBackend(prepared, options, task));
      onTestFinished(async () => {
        try {
          await journal.close();
          const error = task.result?.state === 'fail' ? task.result.errors?.at(-1) : undefined;
          if (!error) return;
          error.message += `\n\n${await failureReport(task, options, prepared, journal)}\n`;
        } finally {
          journal.discard();
        }
      }, buildTimeout);
      const dut = await startSimulation<Ports>(prepared, journal);
      await use(dut);
      await dut.close();
    },
  });
}
