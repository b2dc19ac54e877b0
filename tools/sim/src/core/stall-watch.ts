import { clearInterval, setInterval } from 'node:timers';
import { isMainThread } from 'node:worker_threads';
import { beforeExit } from './before-exit.js';

/** `deadlock`: nothing is left that could wake a process. `timeout`: something is, but has not. */
export type Stall = 'deadlock' | 'timeout';

const pollMs = 100;
/** A quiet process may yet be waiting for its test runner, as `import()` does. */
const quietPollsForDeadlock = 20;
/** Less processor time than this in a poll means that no other thread is at work. */
const idleMicroseconds = 5000;
/** In the main thread, a port leads to a worker that the test has started. */
const linksToRunner = new Set(['PipeWrap', 'TTYWrap', ...(isMainThread ? [] : ['MessagePort'])]);

/**
 * Node says when a script has nothing left to wait for. A test runner's worker is kept alive by its
 * link to the runner, so there we look for timers, requests and sockets ourselves.
 */
function onlyRunnerIsLeft(): boolean {
  const hasRunner = process.connected || !isMainThread;
  return hasRunner && process.getActiveResourcesInfo().every((kind) => linksToRunner.has(kind));
}

/** Tells a process that waits for a file or a timer from one that waits for ever. */
export class StallWatch {
  readonly #limitMs: number;
  readonly #onStall: (stall: Stall) => void;
  #poller: NodeJS.Timeout | undefined;
  #spin: { time: number; turnsSince: number } | undefined;

  constructor(limitMs: number, onStall: (stall: Stall) => void) {
    this.#limitMs = limitMs;
    this.#onStall = onStall;
  }

  /** To be called when the scheduler can do nothing until some process makes a move. */
  start(): void {
    if (this.#poller) return;
    let [polls, quietPolls, usage] = [0, 0, process.cpuUsage()];
    const poll = (): void => {
      const { user, system } = process.cpuUsage(usage);
      usage = process.cpuUsage();
      quietPolls = user + system < idleMicroseconds && onlyRunnerIsLeft() ? quietPolls + 1 : 0;
      if (quietPolls >= quietPollsForDeadlock) this.#deadlocked();
      else if (++polls * pollMs >= this.#limitMs) this.#onStall('timeout');
    };
    this.#poller = setInterval(poll, pollMs).unref();
    beforeExit.add(this.#deadlocked);
  }

  stop(): void {
    if (!this.#poller) return;
    clearInterval(this.#poller);
    this.#poller = undefined;
    beforeExit.delete(this.#deadlocked);
  }

  /**
   * To be called now and then while processes take turns. It catches a loop that reads for ever and
   * never lets the clock move for those that are `keptWaiting`.
   */
  noteTurns(time: number, keptWaiting: boolean): void {
    const now = performance.now();
    if (!keptWaiting) this.#spin = undefined;
    else if (this.#spin?.time !== time) this.#spin = { time, turnsSince: now };
    else if (now - this.#spin.turnsSince > this.#limitMs) this.#onStall('timeout');
  }

  readonly #deadlocked = (): void => this.#onStall('deadlock');
}
