import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Answer, type Backend, edgesBy, type Snapshot } from './backend.js';
import { Pacer } from './pacer.js';
import { type Condition, Waiters } from './waiters.js';

interface Read {
  readonly decode: (snapshot: Snapshot) => unknown;
  readonly resolve: (value: never) => void;
  readonly reject: (error: unknown) => void;
}

const resolved = Promise.resolve();

/**
 * Waiting for the microtask queue to empty costs more than a cycle of a small design. A testbench
 * that has been a single process for this long is given one microtask to start another.
 */
const loneTurnsForShortCut = 5000;

/** How many cycles of a batch are sent before their answers are awaited. */
const batchSize = 1024;

/**
 * Lets plain async functions share a simulator. It acts only when all of them are blocked, which
 * is when the microtask queue is empty: first it answers reads, then it lets time pass. Waits that
 * end together resume in the order in which they began.
 */
export class Scheduler {
  readonly #backend: Backend;
  readonly #pacer: Pacer;
  readonly #waiters = new Waiters();
  #snapshot: Snapshot;
  #reads: Read[] = [];
  #inputsChanged = false;
  #scheduled = false;
  #finishing = false;
  /** The number of calls that the back end has yet to answer. */
  #busy = 0;
  /** Only one process was alive at the last count, so nobody can race with its reads. */
  #alone = true;
  /** How long there has been only one process; once there were two, it never counts again. */
  #loneTurns = 0;
  #shortCuts = 0;
  /** Counts the testbench's calls, so that one can tell whether another has followed it. */
  #calls = 0;
  #failure: Error | undefined;
  #failureSeen = false;

  constructor(backend: Backend, start: Snapshot, shortestPeriod: number) {
    this.#backend = backend;
    this.#snapshot = start;
    this.#pacer = new Pacer(shortestPeriod);
  }

  get time(): number {
    return this.#snapshot.time;
  }

  get alone(): boolean {
    return this.#alone;
  }

  /** A failure that no caller has been told of. */
  get unseenFailure(): Error | undefined {
    return this.#failureSeen ? undefined : this.#failure;
  }

  requireAlive(): void {
    if (!this.#failure) return;
    this.#failureSeen = true;
    throw this.#failure;
  }

  /** To be called after writing to the back end's inputs. */
  noteInputs(): void {
    this.#calls++;
    this.#inputsChanged = true;
  }

  read<Value>(decode: (snapshot: Snapshot) => Value): Promise<Value> {
    const call = ++this.#calls;
    return resolved.then(() => {
      if (!this.#inputsChanged && this.#isOnlyCall(call)) return decode(this.#snapshot);
      return new Promise<Value>((resolve, reject) => {
        this.requireAlive();
        this.#alone = false;
        this.#reads.push({ decode, resolve, reject });
        this.#schedule();
      });
    });
  }

  /** Resolves when the writes of every process have taken effect. */
  settle(): Promise<void> {
    return this.read(() => undefined);
  }

  /** Puts a question to the back end. Time stands still until the answer is in. */
  async ask<Value>(question: () => Answer<Value>): Promise<Value> {
    this.requireAlive();
    this.#busy++;
    try {
      return await question();
    } finally {
      this.#busy--;
      this.#schedule();
    }
  }

  /** Gives processes that were just resumed, and their reads, a last turn. Time no longer passes. */
  async finishCycle(): Promise<void> {
    this.#finishing = true;
    do await nextTurn();
    while (this.#reads.length > 0 && !this.#waiters.anyActive);
  }

  /** As `wait` for one cycle, with a short cut for a testbench that is a single process. */
  stepOnce(period: number): Promise<void> {
    if (this.#loneTurns < loneTurnsForShortCut) return this.wait(1, period, false);
    const call = ++this.#calls;
    return resolved.then(() => {
      if (!this.#isOnlyCall(call)) return this.wait(1, period, false);
      const until = (edgesBy(this.time, period) + 1) * period;
      this.#inputsChanged = false;
      try {
        const answer = this.#backend.run(until);
        if (answer instanceof Promise) {
          this.#whenDone(answer, this.#advanced);
          return this.wait(1, period, false);
        }
        this.#snapshot = answer;
      } catch (error) {
        this.fail(error as Error);
        this.requireAlive();
      }
      return undefined;
    });
  }

  /** Waits until the end of the clock's `cycles`-th next cycle, or until the condition holds. */
  wait(cycles: number, period: number, passive: boolean, condition?: Condition): Promise<void> {
    this.#calls++;
    return new Promise((resolve, reject) => {
      if (passive && this.#failure) return;
      this.requireAlive();
      const since = this.#snapshot.time;
      const until = cycles === 0 ? since : (edgesBy(since, period) + cycles) * period;
      this.#waiters.add({ until, condition, period, since, passive, resolve, reject });
      this.#alone = false;
      this.#schedule();
    });
  }

  /**
   * Runs a cycle for each item, or just settles if there is no period, sending many before it
   * waits for the first answer. The caller must be alone.
   */
  async batch<Item, Value>(
    items: readonly Item[],
    period: number | undefined,
    prepare: (item: Item) => void,
    decode: (snapshot: Snapshot) => Value,
  ): Promise<Value[]> {
    const values: Value[] = [];
    let undecodable: { error: unknown } | undefined;
    const collect = (snapshot: Snapshot): void => {
      this.#snapshot = snapshot;
      try {
        values.push(decode(snapshot));
      } catch (error) {
        undecodable ??= { error };
      }
    };
    this.#busy++;
    try {
      while (values.length < items.length && !undecodable && !this.#failure) {
        let cycle = period === undefined ? 0 : edgesBy(this.time, period);
        const answers = items.slice(values.length, values.length + batchSize).map((item) => {
          prepare(item);
          const answer = period ? this.#backend.run(++cycle * period) : this.#backend.settle();
          if (answer instanceof Promise) return answer.then(collect);
          collect(answer);
          return resolved;
        });
        this.#inputsChanged = false;
        await Promise.all([...answers, nextTurn()]);
      }
    } catch (error) {
      this.fail(error as Error);
    }
    this.#busy--;
    this.#schedule();
    this.requireAlive();
    if (undecodable) throw undecodable.error;
    return values;
  }

  /** Ends the simulation for every process, now and later. Passive waits just never end. */
  fail(error: Error): void {
    if (this.#failure) return;
    this.#failure = error;
    const pending = [...this.#reads, ...this.#waiters.abandon()];
    this.#reads = [];
    this.#failureSeen = pending.length > 0;
    for (const { reject } of pending) reject(error);
  }

  /**
   * Asked one microtask after a call, which is enough to see processes started alongside it.
   * Every so often the answer is no anyway, so that a tight loop cannot starve timers.
   */
  #isOnlyCall(call: number): boolean {
    const idle = this.#busy === 0 && !this.#failure && !this.#finishing;
    return this.#alone && idle && this.#calls === call && ++this.#shortCuts % 64 !== 0;
  }

  /** Called from a microtask, `nextTick` runs once no microtask is left. */
  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    process.nextTick(this.#act);
  }

  /** Outside a microtask, `nextTick` would come before the processes that were just resumed. */
  #scheduleAfterResumed(): void {
    if (this.#waiters.length > 0) void resolved.then(() => this.#schedule());
  }

  readonly #act = (): void => {
    this.#scheduled = false;
    this.#loneTurns =
      this.#waiters.length + this.#reads.length > 1 ? -Infinity : this.#loneTurns + 1;
    if (this.#busy > 0 || this.#failure) return;
    try {
      if (this.#pacer.shouldYield()) {
        this.#whenDone(nextTurn(), () => this.#schedule());
      } else if (this.#reads.length === 0 && !this.#waiters.anyCondition) {
        this.#advance();
      } else if (this.#inputsChanged) {
        this.#inputsChanged = false;
        this.#whenDone(this.#backend.settle(), this.#settled);
      } else if (this.#reads.length > 0) {
        this.#answerReads();
      } else if (!this.#testConditions()) {
        this.#advance();
      }
    } catch (error) {
      this.fail(error as Error);
    }
  };

  #whenDone<Value>(answer: Answer<Value>, next: (value: Value) => void): void {
    if (!(answer instanceof Promise)) return next(answer);
    this.#busy++;
    answer.then(
      (value) => {
        this.#busy--;
        next(value);
        this.#schedule();
      },
      (error: unknown) => this.fail(error as Error),
    );
  }

  readonly #settled = (snapshot: Snapshot): void => {
    this.#snapshot = snapshot;
    this.#schedule();
  };

  #answerReads(): void {
    const reads = this.#reads;
    this.#reads = [];
    this.#alone = reads.length === 1 && this.#waiters.length === 0;
    for (const { decode, resolve, reject } of reads) {
      try {
        resolve(decode(this.#snapshot) as never);
      } catch (error) {
        reject(error);
      }
    }
    this.#scheduleAfterResumed();
  }

  /** Returns whether a process was resumed, which may change the inputs again. */
  #testConditions(): boolean {
    const before = this.#waiters.length;
    this.#waiters.resumeSatisfied(this.#snapshot);
    return this.#noteResumed(before);
  }

  /** Returns whether there are fewer waiters than before. */
  #noteResumed(waitersBefore: number): boolean {
    if (this.#waiters.length === waitersBefore) return false;
    this.#alone = waitersBefore === 1;
    this.#scheduleAfterResumed();
    return true;
  }

  #advance(): void {
    const waiters = this.#waiters;
    if (!waiters.anyActive || this.#finishing) return;
    const { time, outputs } = this.#snapshot;
    const until = this.#pacer.beginSlice(time, waiters.nextStop(time));
    this.#inputsChanged = false;
    this.#whenDone(this.#backend.run(until, waiters.watch(outputs.length)), this.#advanced);
  }

  readonly #advanced = (snapshot: Snapshot): void => {
    this.#snapshot = snapshot;
    this.#pacer.endSlice(snapshot.time);
    const before = this.#waiters.length;
    this.#waiters.resumeDue(snapshot);
    if (!this.#noteResumed(before)) this.#schedule();
  };
}
