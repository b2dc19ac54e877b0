import { edgesBy, type Snapshot, type Watch } from './backend.js';

/** Ends a wait early. It is tested once a cycle, when every process has had its say. */
export interface Condition {
  /** May throw, which fails the wait. */
  holds(snapshot: Snapshot): boolean;
  /** Adds the outputs that could make it hold, so that the simulator can run until they do. */
  addTo(watch: Watch): void;
  /** Whether the wait goes on through the next rising edge once the condition holds. */
  readonly throughEdge: boolean;
}

export interface Waiter {
  /** The time at which the wait ends, whether or not its condition has held. */
  until: number;
  condition: Condition | undefined;
  readonly period: number;
  readonly since: number;
  /** A passive wait lets time pass only while some other wait does. */
  readonly passive: boolean;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

function emptyWatch(words: number): Watch {
  return {
    changeMask: new Uint32Array(words),
    matchMask: new Uint32Array(words),
    matchValue: new Uint32Array(words),
  };
}

const isActive = (waiter: Waiter): boolean => !waiter.passive;
const hasCondition = (waiter: Waiter): boolean => waiter.condition !== undefined;

/** Returns whether the wait is over. One that goes on through the edge only loses its condition. */
function testCondition(waiter: Waiter, snapshot: Snapshot, throughEdge: boolean): boolean {
  const { condition, period } = waiter;
  if (condition?.throughEdge !== throughEdge) return false;
  const { time } = snapshot;
  if (time !== waiter.since && time % period !== 0) return false;
  try {
    if (!condition.holds(snapshot)) return time >= waiter.until;
  } catch (error) {
    waiter.reject(error);
    return true;
  }
  waiter.condition = undefined;
  waiter.until = (edgesBy(time, period) + 1) * period;
  return !throughEdge;
}

type IsOver = (waiter: Waiter, snapshot: Snapshot) => boolean;

const isDue: IsOver = (waiter, { time }) => !waiter.condition && waiter.until <= time;
const testBeforeEdge: IsOver = (waiter, snapshot) => testCondition(waiter, snapshot, false);
const testThroughEdge: IsOver = (waiter, snapshot) => testCondition(waiter, snapshot, true);

/** The processes that wait for time to pass, in the order in which they began to. */
export class Waiters {
  readonly #list: Waiter[] = [];

  get length(): number {
    return this.#list.length;
  }

  get anyActive(): boolean {
    return this.#list.some(isActive);
  }

  get anyCondition(): boolean {
    return this.#list.some(hasCondition);
  }

  add(waiter: Waiter): void {
    this.#list.push(waiter);
  }

  /** Forgets every wait, and returns the active ones. */
  abandon(): Waiter[] {
    return this.#list.splice(0).filter(isActive);
  }

  /** The time up to which the simulator may run, unless the watch stops it. */
  nextStop(time: number): number {
    let stop = Infinity;
    for (const { until, condition, period } of this.#list) {
      stop = Math.min(stop, until);
      // Another clock stopped the last run here, so this condition has yet to see what changed.
      if (condition && time % period !== 0)
        stop = Math.min(stop, Math.ceil(time / period) * period);
    }
    return stop;
  }

  /** The outputs that could end a wait early, if any wait has a condition. */
  watch(outputWords: number): Watch | undefined {
    let watch: Watch | undefined;
    for (const { condition } of this.#list) {
      if (condition) condition.addTo((watch ??= emptyWatch(outputWords)));
    }
    return watch;
  }

  resumeDue(snapshot: Snapshot): void {
    this.#resume(isDue, snapshot);
  }

  /**
   * A resumed process may change the inputs, so the conditions that sample an edge are tested only
   * when no other has resumed one.
   */
  resumeSatisfied(snapshot: Snapshot): void {
    if (!this.#resume(testBeforeEdge, snapshot)) this.#resume(testThroughEdge, snapshot);
  }

  /** Returns whether any wait ended. It runs every cycle, so it filters in place. */
  #resume(isOver: IsOver, snapshot: Snapshot): boolean {
    const list = this.#list;
    let kept = 0;
    for (const waiter of list) {
      if (isOver(waiter, snapshot)) waiter.resolve();
      else list[kept++] = waiter;
    }
    if (kept === list.length) return false;
    while (list.length > kept) list.pop();
    return true;
  }
}
