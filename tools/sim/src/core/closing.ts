import { setImmediate as nextTurn } from 'node:timers/promises';
import { UsageError, WaitTimeoutError } from '../errors.js';
import type { View } from './kernel.js';
import { describeStanding, placeAt } from './stall-report.js';
import { defaultMaxCycles } from './waits.js';

/** `abandon` is for a test that has already failed: it waits for nobody. */
export type Ending = 'finish' | 'abandon';

/** A fork that loops for ever must not keep the test from ending. */
function limitForks({ kernel: { scheduler }, clock }: View): void {
  const { processes } = scheduler;
  if (!clock || !processes.anyFork) return;
  const giveUp = (): void => {
    const [fork] = processes.forks;
    if (!fork) return;
    const error = new WaitTimeoutError(
      `${fork.name} is still running ${defaultMaxCycles} cycles after the end of the test. ` +
        'Await it or cancel it; a process that never ends belongs in background().' +
        describeStanding({ ...scheduler.standing, busy: [] }),
    );
    scheduler.fail(placeAt(error, fork.origin));
  };
  const limit = { cycles: defaultMaxCycles, period: clock.period, channel: processes };
  scheduler.wait({ ...limit, purpose: 'its forks to end' }).then(giveUp, () => undefined);
}

/** Runs until every process has had its say. Returns the complaint about a check, if any. */
async function finish(view: View): Promise<UsageError | undefined> {
  const { scheduler, calls } = view.kernel;
  const leftByTest = calls.unfinished((owner) => owner === scheduler.processes.test);
  const finishing = scheduler.finish();
  limitForks(view);
  await finishing;
  return scheduler.failure ? undefined : (leftByTest ?? calls.unfinished(() => true));
}

async function close(view: View, ending: Ending): Promise<void> {
  const { scheduler, calls, strays, backend } = view.kernel;
  const closed = new UsageError('The simulation is closed');
  strays.listen();
  const unfinished = ending === 'finish' ? await finish(view) : undefined;
  const neverAwaited = calls.close();
  const stillWaiting = scheduler.standing.waiters.find(
    ({ owner, wait }) => !owner.background && wait.channel !== scheduler.processes,
  );
  const unseen = scheduler.close(closed);
  // Node reports a rejection as unhandled when the current turn is over.
  await nextTurn();
  strays.stop();
  scheduler.processes.close();
  await backend.close();

  const reasons = [...strays.reasons.values()];
  const stray = reasons.filter((reason) => reason !== scheduler.failure);
  if (unseen) throw unseen;
  if (stray.length > 0) throw stray[0];
  if (ending === 'abandon') return;
  if (neverAwaited) throw neverAwaited;
  if (unfinished) throw unfinished;
  if (reasons.includes(closed)) {
    const purpose = stillWaiting ? ` for ${stillWaiting.wait.purpose}` : '';
    throw new UsageError(
      `An async function was never awaited: it was still waiting${purpose} when the test ended`,
    );
  }
  // The simulation's failure reached only a function that nobody awaited.
  if (reasons.length > 0) throw reasons[0];
}

/** Only the first call reports a failure. */
export function closeSimulation(view: View, ending: Ending): Promise<void> {
  const { kernel } = view;
  return kernel.closing?.catch(() => undefined) ?? (kernel.closing = close(view, ending));
}
