import { setTimeout } from 'node:timers';
import { UsageError } from '../errors.js';
import { hasHandedBack, type Process } from './processes.js';
import type { Scheduler } from './scheduler.js';
import { placeAt } from './stall-report.js';
import type { StrayRejections } from './stray-rejections.js';
import { RaceFinder, WatchedPromise } from './watched-promise.js';

/** Taking a stack costs many cycles' time, so only a simulation's first calls get one. */
const callsWithStack = 1000;

interface Call {
  readonly label: string;
  readonly cycle: number;
  readonly time: number;
  owner: Process;
  readonly origin: { stack?: string } | undefined;
  awaited: boolean;
  /** Falls back to 0 when the call loses a race and nobody else awaits it. */
  interest: number;
  /** It is pending, but its process no longer waits for it. */
  leftBehind: boolean;
  state: 'pending' | 'done' | 'failed';
  error: unknown;
}

function complaint({ label, cycle, origin, state, error }: Call, problem: string): UsageError {
  const failure =
    state === 'failed' && error instanceof Error ? ` It failed: ${error.message}` : '';
  return placeAt(new UsageError(`${label} at cycle ${cycle} ${problem}.${failure}`), origin);
}

const neverAwaited = (call: Call): UsageError =>
  complaint(call, 'was never awaited, so the test did not wait for it: put `await` before it');

/** Remembers the calls that nobody has awaited, since a check that is not awaited checks nothing. */
export class CallLog {
  readonly #scheduler: Scheduler;
  readonly #strays: StrayRejections;
  readonly #races = new RaceFinder();
  readonly #mustFinish = new Set<Call>();
  /** Checks that failed after they had lost a race, which hides their errors. */
  readonly #failedLosers: Call[] = [];
  #unawaited: Call[] = [];
  #sweepAbove = 64;
  #count = 0;
  #closed = false;

  constructor(scheduler: Scheduler, strays: StrayRejections) {
    this.#scheduler = scheduler;
    this.#strays = strays;
  }

  /** Returns the promise to hand to the user. With `mustFinish`, the test may not end before it. */
  track<Value>(
    label: string,
    cycle: number,
    work: Promise<Value>,
    mustFinish = false,
  ): Promise<Value> {
    if (this.#closed) return work;
    const call = this.#add(label, cycle, mustFinish);
    const succeeded = (value: Value): Value => {
      call.state = 'done';
      this.#leaveBehind(call, false);
      return value;
    };
    const promise = new WatchedPromise<Value>((resolve, reject) => {
      // V8 follows a bare `resolve` to the caller's `await`, which puts that line in an error's stack.
      work.then(succeeded).then(resolve, (error: unknown) => {
        Object.assign(call, { state: 'failed', error });
        if (mustFinish && call.leftBehind) this.#failedLosers.push(call);
        this.#leaveBehind(call, false);
        this.#strays.claim(error);
        reject(error);
        if (!call.awaited) this.#holdBack(promise, call);
      });
    });
    promise.watcher = {
      races: this.#races,
      onInterest: (change) => this.#noteInterest(call, change),
    };
    return promise;
  }

  /** A check that is still under way, among those of the chosen processes. */
  unfinished(chosen: (owner: Process) => boolean): UsageError | undefined {
    const call = [...this.#mustFinish].find(
      ({ state, owner }) => state === 'pending' && owner.state !== 'cancelled' && chosen(owner),
    );
    if (!call?.awaited) return call && neverAwaited(call);
    return complaint(call, 'had not finished when the test ended: await whatever runs it');
  }

  /** Ends the log, and returns the complaint about a call that was never awaited, if any. */
  close(): UsageError | undefined {
    this.#closed = true;
    const { time, failure, processes } = this.#scheduler;
    // A process that was stopped midway may have been about to await its latest calls.
    const wasCutOff = ({ owner, state, error, time: made }: Call): boolean => {
      if (state === 'failed') return error === failure && owner !== processes.test;
      if (owner.state === 'cancelled') return state === 'pending';
      return (
        owner.background && owner.state === 'running' && (state === 'pending' || made === time)
      );
    };
    const loser = this.#failedLosers.find((call) => call.interest <= 0 && !wasCutOff(call));
    if (loser) return complaint(loser, 'lost a race, so the test did not wait for it');
    const missed = this.#unawaited.filter((call) => !call.awaited && !wasCutOff(call));
    const worst = missed.find(({ state }) => state === 'failed') ?? missed[0];
    return worst && neverAwaited(worst);
  }

  #noteInterest(call: Call, change: number): void {
    call.awaited = true;
    call.interest = Math.max(0, call.interest + change);
    if (call.state !== 'pending') return;
    this.#leaveBehind(call, call.interest === 0);
    if (change > 0 && hasHandedBack(call.owner)) call.owner = this.#scheduler.takeOver(call.owner);
  }

  #leaveBehind(call: Call, leftBehind: boolean): void {
    if (call.leftBehind === leftBehind) return;
    call.leftBehind = leftBehind;
    this.#scheduler.countAsWaiting(call.owner, !leftBehind);
  }

  #add(label: string, cycle: number, mustFinish: boolean): Call {
    const { time, processes } = this.#scheduler;
    const origin = mustFinish || this.#count++ < callsWithStack ? {} : undefined;
    if (origin) Error.captureStackTrace(origin);
    const call: Call = {
      label,
      cycle,
      time,
      owner: processes.current,
      origin,
      awaited: false,
      interest: 0,
      leftBehind: false,
      state: 'pending',
      error: undefined,
    };
    if (mustFinish) this.#mustFinish.add(call);
    if (this.#unawaited.push(call) > this.#sweepAbove) {
      this.#unawaited = this.#unawaited.filter(({ awaited }) => !awaited);
      this.#sweepAbove = 2 * this.#unawaited.length + 64;
      for (const check of this.#mustFinish) {
        if (check.state !== 'pending') this.#mustFinish.delete(check);
      }
    }
    return call;
  }

  /**
   * Keeps a failure for a later `await`, or for `close` to report. If the test goes quiet and
   * neither comes, it is raised as an unhandled rejection after all.
   */
  #holdBack(promise: WatchedPromise<unknown>, call: Call): void {
    promise.catch(() => undefined);
    call.awaited = false;
    const check = (): void => {
      if (call.awaited || this.#closed) return;
      if (this.#scheduler.isAtWork) setTimeout(check, 1);
      else throw neverAwaited(call);
    };
    setTimeout(check, 1);
  }
}
