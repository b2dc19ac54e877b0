import { didYouMean, type Parameters } from '@gatewright/block';
import {
  type Backend,
  type Clock,
  edgesBy,
  type Model,
  type Simulator,
  type Snapshot,
} from './backend.js';
import { chooseResets, type Reset } from './conventions.js';
import { MismatchError, UsageError, WaitTimeoutError } from './errors.js';
import { fitToPort, type PortInfo, type PortValue } from './ports.js';
import type { Scheduler } from './scheduler.js';
import { requireKnown, type Signals, watchChanges, watchValue } from './signals.js';
import type { Condition } from './waiters.js';

/** The names of a module's ports, as `gatewright types` writes them. An inout is in both. */
export interface PortNames {
  inputs: string;
  outputs: string;
}

export type PortName<Ports extends PortNames> = Ports['inputs'] | Ports['outputs'];
export type Values<Name extends string> = Readonly<Partial<Record<Name, PortValue>>>;

export interface WaitOptions {
  /** The wait fails after this many cycles. The default is 100,000. */
  readonly maxCycles?: number;
}

/** What all views of one simulation share. */
export interface Kernel {
  readonly top: string;
  readonly simulator: Simulator;
  readonly seed: number;
  readonly parameters: Parameters;
  readonly internals: boolean;
  readonly model: Model;
  readonly backend: Backend;
  readonly scheduler: Scheduler;
  readonly signals: Signals;
  readonly clocks: readonly Clock[];
  closing?: Promise<void>;
}

const defaultMaxCycles = 100_000;

function requireCount(name: string, count: number): void {
  if (!Number.isSafeInteger(count) || count < 0) {
    throw new UsageError(`${name} must be a whole number of cycles, not ${count}`);
  }
}

/** A running design. Inputs start at 0, and the clock rests low between steps. */
export class Simulation<Ports extends PortNames = PortNames> {
  readonly #kernel: Kernel;
  readonly #clock: Clock | undefined;
  /** True in a background process, whose waits follow the clock without driving it. */
  readonly #passive: boolean;

  /** @internal Use `simulate`. */
  constructor(kernel: Kernel, clock: Clock | undefined, passive: boolean) {
    this.#kernel = kernel;
    this.#clock = clock;
    this.#passive = passive;
  }

  get simulator(): Simulator {
    return this.#kernel.simulator;
  }

  get seed(): number {
    return this.#kernel.seed;
  }

  /** The parameters that were given. The others have their defaults, and are not here. */
  get parameters(): Parameters {
    return this.#kernel.parameters;
  }

  get ports(): readonly PortInfo[] {
    return this.#kernel.signals.ports.map(({ name, direction, width, signed }) => ({
      name,
      direction,
      width,
      signed,
    }));
  }

  /** The number of rising edges so far. */
  get cycle(): number {
    return this.#clock ? edgesBy(this.#kernel.scheduler.time, this.#clock.period) : 0;
  }

  /** Simulated time, in nanoseconds. */
  get time(): number {
    return this.#kernel.scheduler.time / 1000;
  }

  /** Drives inputs, which keep their values until they are set again. */
  set(values: Values<Ports['inputs']>): void {
    const { scheduler, signals } = this.#kernel;
    scheduler.requireAlive();
    signals.set(values);
    scheduler.noteInputs();
  }

  /** Stops driving an inout port. */
  release(name: Ports['inputs'] & Ports['outputs']): void {
    this.#kernel.signals.release(name);
    this.#kernel.scheduler.noteInputs();
  }

  /** A port's settled value; negative where the port is signed. */
  get(name: PortName<Ports>): Promise<bigint> {
    const { scheduler, signals } = this.#kernel;
    return scheduler.read((snapshot) => signals.value(signals.find(name), snapshot));
  }

  getAll<const Name extends PortName<Ports>>(
    names: readonly Name[],
  ): Promise<Record<Name, bigint>> {
    const { scheduler, signals } = this.#kernel;
    return scheduler.read((snapshot) => signals.values(signals.findAll(names), snapshot));
  }

  /** A port's bits, most significant first: 0, 1 and, on Icarus, x and z. */
  getBits(name: PortName<Ports>): Promise<string> {
    const { scheduler, signals } = this.#kernel;
    return scheduler.read((snapshot) => signals.bits(signals.find(name), snapshot));
  }

  /** An internal signal or memory entry, unsigned: `u_fifo.count_q`, `g_lane[2].ram[17]`. */
  async peek(path: string): Promise<bigint> {
    const bits = await this.peekBits(path);
    requireKnown(path, bits, this.#kernel.scheduler.time);
    return BigInt(`0b${bits}`);
  }

  async peekBits(path: string): Promise<string> {
    const { scheduler, backend, model, top, internals } = this.#kernel;
    if (!internals) throw new UsageError(`To read ${path}, pass the option internals: true`);
    await scheduler.settle();
    const bits = await scheduler.ask(() => backend.peek(path));
    if (bits !== undefined) return bits;
    const suggestion = didYouMean(path, model.signalPaths?.() ?? []);
    throw new UsageError(`${top} has no signal "${path}".${suggestion}`);
  }

  /** Fails, naming the cycle and the signal, unless each port has the given value. */
  async expect(expected: Values<PortName<Ports>>): Promise<void> {
    const { signals } = this.#kernel;
    const actual = await this.getAll(Object.keys(expected));
    for (const [name, value] of Object.entries(actual)) {
      const wanted = fitToPort(signals.find(name), (expected as Values<string>)[name]);
      if (value !== wanted) throw new MismatchError(name, this.cycle, wanted, value);
    }
  }

  /** Runs whole clock cycles: a rising edge, then a falling one. */
  step(cycles = 1): Promise<void> {
    const clock = this.#clock;
    if (clock && cycles === 1 && !this.#passive) {
      return this.#kernel.scheduler.stepOnce(clock.period);
    }
    return this.#stepMany(cycles);
  }

  /** Runs until a port has a value, 1 by default. Returns the cycles that took, which may be 0. */
  async waitUntil(
    name: PortName<Ports>,
    options: WaitOptions & { readonly value?: PortValue } = {},
  ): Promise<number> {
    const { signals } = this.#kernel;
    const port = signals.find(name);
    const wanted = fitToPort(port, options.value ?? true);
    const start = this.cycle;
    await this.#waitFor(`${name} did not become ${wanted}`, options, {
      holds: (snapshot) => signals.value(port, snapshot) === wanted,
      addTo: (watch) => watchValue(watch, port, wanted),
      throughEdge: false,
    });
    return this.cycle - start;
  }

  /** Runs until any of the ports changes, and returns them all. */
  async waitForChange<const Name extends PortName<Ports>>(
    names: readonly Name[],
    options: WaitOptions = {},
  ): Promise<Record<Name, bigint>> {
    const { signals } = this.#kernel;
    const ports = signals.findAll(names);
    const before: Record<string, bigint> = await this.getAll(names);
    let now = before;
    await this.#waitFor(`${names.join(', ')} did not change`, options, {
      holds: (snapshot) => {
        now = signals.values(ports, snapshot);
        return names.some((name) => now[name] !== before[name]);
      },
      addTo: (watch) => ports.forEach((port) => watchChanges(watch, port)),
      throughEdge: false,
    });
    return now;
  }

  /**
   * Runs a cycle and returns the values that its rising edge saw, whichever process set them and
   * when. With `when`, it is the first cycle in which that port is 1.
   */
  async sample<const Name extends PortName<Ports>>(
    names: readonly Name[],
    options: WaitOptions & { readonly when?: PortName<Ports> } = {},
  ): Promise<Record<Name, bigint>> {
    const { signals } = this.#kernel;
    const ports = signals.findAll(names);
    const gate = options.when === undefined ? undefined : signals.find(options.when);
    const open = gate ? fitToPort(gate, true) : 0n;
    let values: Record<string, bigint> = {};
    await this.#waitFor(`${options.when ?? ''} did not become 1`, options, {
      holds: (snapshot) => {
        if (gate && signals.value(gate, snapshot) !== open) return false;
        values = signals.values(ports, snapshot);
        return true;
      },
      addTo: (watch) => gate && watchValue(watch, gate, open),
      throughEdge: true,
    });
    return values;
  }

  /**
   * For each vector: sets it, runs a cycle if there is a clock, and reads the outputs (all, or
   * those named). The vectors go to the simulator in bulk unless other processes are running.
   */
  async apply<const Name extends Ports['outputs'] = Ports['outputs']>(
    vectors: readonly Values<Ports['inputs']>[],
    outputs?: readonly Name[],
  ): Promise<Record<Name, bigint>[]> {
    const { scheduler, signals } = this.#kernel;
    const assignments = vectors.map((vector) => signals.check(vector));
    const ports = outputs
      ? signals.findAll(outputs)
      : signals.ports.filter(({ direction }) => direction !== 'input');
    const decode = (snapshot: Snapshot): Record<Name, bigint> => signals.values(ports, snapshot);
    await scheduler.settle();
    if (scheduler.alone && !this.#passive) {
      return scheduler.batch(assignments, this.#clock?.period, (set) => signals.write(set), decode);
    }
    const results: Record<Name, bigint>[] = [];
    for (const vector of vectors) {
      this.set(vector);
      if (this.#clock) await this.step();
      results.push(await scheduler.read(decode));
    }
    return results;
  }

  /** Holds the reset for some cycles of every clock. By default it is found by its name. */
  async reset(options: Partial<Reset> & { readonly cycles?: number } = {}): Promise<void> {
    const { signals, clocks, top } = this.#kernel;
    const { cycles = 2 } = options;
    const resets = chooseResets(top, signals.ports, clocks, options);
    const slowest = Math.max(...clocks.map(({ period }) => period));
    const steps = Math.ceil((cycles * slowest) / this.#requireClock().period);
    requireCount('cycles', steps);
    const drive = (asserted: boolean): void => {
      for (const { port, activeLow } of resets) {
        (this as Simulation).set({ [port]: asserted !== activeLow });
      }
    };
    drive(true);
    await this.step(steps);
    drive(false);
  }

  /** The same simulation, with steps and waits counted on another of its clocks. */
  onClock(name: Ports['inputs']): Simulation<Ports> {
    const clock = this.#kernel.clocks.find(({ port }) => port.name === name);
    if (!clock) throw new UsageError(`${name} is not one of the option \`clocks\``);
    return new Simulation(this.#kernel, clock, this.#passive);
  }

  /**
   * Starts a process that may loop for ever, such as a monitor. Its waits follow the clock without
   * driving it, it ends with the simulation, and if it throws, the whole simulation fails.
   */
  background(process: (dut: Simulation<Ports>) => Promise<void>): void {
    process(new Simulation(this.#kernel, this.#clock, true)).catch((error: unknown) =>
      this.#kernel.scheduler.fail(error as Error),
    );
  }

  /** Ends the simulator and completes the VCD file. It throws any failure that nobody has seen. */
  close(): Promise<void> {
    const { scheduler, backend } = this.#kernel;
    const close = async (): Promise<void> => {
      // Background processes finish the cycle that has just ended.
      await scheduler.finishCycle();
      const failure = scheduler.unseenFailure;
      scheduler.fail(new UsageError('The simulation is closed'));
      await backend.close();
      if (failure) throw failure;
    };
    return this.#kernel.closing?.catch(() => undefined) ?? (this.#kernel.closing = close());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #requireClock(): Clock {
    if (this.#clock) return this.#clock;
    throw new UsageError(
      `${this.#kernel.top} has no clock to step. get() settles a combinational design by itself; ` +
        'otherwise name the clock with the option `clock`.',
    );
  }

  async #stepMany(cycles: number): Promise<void> {
    requireCount('step(n)', cycles);
    await this.#kernel.scheduler.wait(cycles, this.#requireClock().period, this.#passive);
  }

  async #waitFor(complaint: string, options: WaitOptions, condition: Condition): Promise<void> {
    const { maxCycles = this.#passive ? Infinity : defaultMaxCycles } = options;
    if (maxCycles !== Infinity) requireCount('maxCycles', maxCycles);
    const start = this.cycle;
    const outcome = { held: false };
    await this.#kernel.scheduler.wait(maxCycles, this.#requireClock().period, this.#passive, {
      ...condition,
      holds: (snapshot) => (outcome.held = condition.holds(snapshot)),
    });
    if (outcome.held) return;
    throw new WaitTimeoutError(
      `${complaint} within ${maxCycles} cycles (from cycle ${start}); maxCycles sets that limit`,
    );
  }
}
