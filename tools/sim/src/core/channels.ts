import { UsageError } from '../errors.js';
import { checkOptions, shown } from './arguments.js';
import type { ProcessOptions } from './fork.js';
import { cycleOf, type View } from './kernel.js';
import { describeStanding } from './stall-report.js';
import { maxCyclesOf, type WaitOptions, waitTimeout } from './waits.js';

/**
 * Blocks until another process wakes the channel and `attempt` succeeds. Like any wait of the
 * foreground it keeps the clock running, so that a monitor can be that other process.
 */
async function waitOn(
  view: View,
  channel: object,
  purpose: string,
  options: WaitOptions,
  attempt: (wasWoken: boolean) => boolean,
): Promise<void> {
  checkOptions(`A wait for ${purpose}`, options, ['maxCycles']);
  const { scheduler } = view.kernel;
  const maxCycles = maxCyclesOf(view, options);
  const start = cycleOf(view);
  for (let wasWoken = false; !attempt(wasWoken); wasWoken = true) {
    const cycles = view.clock ? Math.max(0, start + maxCycles - cycleOf(view)) : Infinity;
    const period = view.clock?.period ?? 1;
    if (await scheduler.wait({ cycles, period, purpose, channel })) continue;
    if (attempt(false)) return;
    const { name } = scheduler.processes.current;
    const others = describeStanding({ ...scheduler.standing, busy: [] });
    throw waitTimeout(
      `${name} waited for ${purpose}, which did not come`,
      maxCycles,
      start,
      others,
    );
  }
}

export interface MailboxOptions extends ProcessOptions {
  /** `put` waits while the mailbox holds this many items. By default there is no limit. */
  readonly capacity?: number;
}

/** A queue between processes: first in, first out. */
export class Mailbox<Item> {
  readonly #view: View;
  readonly #title: string;
  readonly #capacity: number;
  /** By their numbers, since taking the first of a long array is slow. */
  readonly #items = new Map<number, Item>();
  #taken = 0;

  /** @internal Use `dut.mailbox`. */
  constructor(view: View, options: MailboxOptions) {
    checkOptions('mailbox()', options, ['name', 'capacity']);
    const { name, capacity = Infinity } = options;
    if (capacity !== Infinity && !(Number.isSafeInteger(capacity) && capacity > 0)) {
      throw new UsageError(`capacity must be a whole number from 1, not ${shown(capacity)}`);
    }
    this.#view = view;
    this.#title = name === undefined ? 'a mailbox' : `mailbox "${name}"`;
    this.#capacity = capacity;
  }

  get size(): number {
    return this.#items.size;
  }

  /** Adds an item: at once, unless the mailbox is full. */
  put(item: Item, options: WaitOptions = {}): Promise<void> {
    const { kernel } = this.#view;
    const adding = waitOn(this.#view, this, `room in ${this.#title}`, options, () => {
      if (this.size >= this.#capacity) return false;
      this.#items.set(this.#taken + this.size, item);
      kernel.scheduler.wake(this);
      return true;
    });
    if (this.#capacity === Infinity) return adding;
    return kernel.calls.track('put()', cycleOf(this.#view), adding);
  }

  /** Takes the oldest item, waiting for one if need be. */
  get(options: WaitOptions = {}): Promise<Item> {
    const { kernel } = this.#view;
    let item: Item;
    const taking = waitOn(this.#view, this, `an item from ${this.#title}`, options, () => {
      if (this.size === 0) return false;
      item = this.#items.get(this.#taken) as Item;
      this.#items.delete(this.#taken++);
      kernel.scheduler.wake(this);
      return true;
    });
    return kernel.calls.track(
      'get()',
      cycleOf(this.#view),
      taking.then(() => item),
    );
  }
}

/** A flag between processes. It stays set until it is cleared, so a late waiter misses nothing. */
export class SimulationEvent {
  readonly #view: View;
  readonly #title: string;
  #isSet = false;

  /** @internal Use `dut.event`. */
  constructor(view: View, options: ProcessOptions) {
    checkOptions('event()', options, ['name']);
    this.#view = view;
    this.#title = options.name === undefined ? 'an event' : `event "${options.name}"`;
  }

  get isSet(): boolean {
    return this.#isSet;
  }

  /** Wakes every waiting process, even if `clear` follows at once. */
  set(): void {
    this.#isSet = true;
    this.#view.kernel.scheduler.wake(this);
  }

  clear(): void {
    this.#isSet = false;
  }

  wait(options: WaitOptions = {}): Promise<void> {
    const waiting = waitOn(this.#view, this, this.#title, options, (woken) => woken || this.#isSet);
    return this.#view.kernel.calls.track('wait()', cycleOf(this.#view), waiting);
  }
}
