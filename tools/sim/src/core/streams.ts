import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { resetsByName } from '../conventions.js';
import { ProtocolError, UsageError } from '../errors.js';
import { randomStream } from '../seed.js';
import { checkOptions, requireCount, requireList, requireValues } from './arguments.js';
import { type PortName, type PortNames, Simulation, type Values } from './simulation.js';
import type { WaitOptions } from './waits.js';

/** Refuses a wrong name now, though the helper may never come to use it. */
function requirePorts(dut: Simulation, what: string, roles: Record<string, unknown>): void {
  for (const [role, names] of Object.entries(roles)) {
    if (names === undefined) throw new UsageError(`${what} needs the option ${role}`);
    const list = role === 'data' ? requireList(`The option data`, names as string[]) : [names];
    Simulation.kernelOf(dut).signals.findAll(list as string[]);
  }
}

function requireProbability(name: string, value: number): number {
  if (value >= 0 && value < 1) return value;
  throw new UsageError(`${name} is a probability, from 0 to below 1, not ${value}`);
}

export interface SourceOptions<Ports extends PortNames> extends WaitOptions {
  readonly valid: Ports['inputs'];
  readonly ready: Ports['outputs'];
  /** The chance of idling for a cycle before an item. Idle cycles carry random data. */
  readonly gaps?: number;
}

/** Feeds a design's valid/ready input. */
export class StreamSource<Ports extends PortNames = PortNames> {
  readonly #dut: Simulation;
  readonly #options: SourceOptions<Ports>;
  readonly #gaps: number;
  readonly #random: RandomGenerator;

  constructor(dut: Simulation<Ports>, options: SourceOptions<Ports>) {
    checkOptions('StreamSource', options, ['valid', 'ready', 'gaps', 'maxCycles']);
    requirePorts(dut, 'StreamSource', { valid: options.valid, ready: options.ready });
    this.#dut = dut;
    this.#options = options;
    this.#gaps = requireProbability('gaps', options.gaps ?? 0);
    this.#random = randomStream(dut.seed, `source ${options.valid}`);
  }

  /** Returns after the edge that takes the item. */
  async send(item: Values<Ports['inputs']>): Promise<void> {
    const { valid, ready, maxCycles } = this.#options;
    requireValues('send()', item);
    while (this.#gaps > 0 && uniformFloat32(this.#random) < this.#gaps) await this.#dut.step();
    this.#dut.set({ ...item, [valid]: true });
    await this.#dut.sample([], { when: ready, maxCycles });
    this.#dut.set({ ...(this.#gaps > 0 ? this.#noise(item) : {}), [valid]: false });
  }

  async sendAll(items: Iterable<Values<Ports['inputs']>>): Promise<void> {
    for (const item of items) await this.send(item);
  }

  /** Shows up a design that reads its inputs after the handshake. */
  #noise(item: object): Values<string> {
    const ports = this.#dut.ports.filter(({ name }) => name in item);
    return Object.fromEntries(
      ports.map(({ name, width, signed }) => {
        const bits = uniformBigInt(this.#random, 0n, (1n << BigInt(width)) - 1n);
        return [name, signed ? BigInt.asIntN(width, bits) : bits];
      }),
    );
  }
}

export interface SinkOptions<Ports extends PortNames, Data extends string> extends WaitOptions {
  readonly valid: Ports['outputs'];
  readonly ready: Ports['inputs'];
  readonly data: readonly Data[];
  /** The chance of not being ready in a cycle. */
  readonly backpressure?: number;
}

/** Drains a design's valid/ready output. It is ready only while `receive` is waiting. */
export class StreamSink<
  Ports extends PortNames = PortNames,
  const Data extends Ports['outputs'] = Ports['outputs'],
> {
  readonly dut: Simulation;
  readonly #options: SinkOptions<Ports, Data>;
  readonly #backpressure: number;
  readonly #random: RandomGenerator;

  constructor(dut: Simulation<Ports>, options: SinkOptions<Ports, Data>) {
    checkOptions('StreamSink', options, ['valid', 'ready', 'data', 'backpressure', 'maxCycles']);
    const { valid, ready, data } = options;
    requirePorts(dut, 'StreamSink', { valid, ready, data });
    this.dut = dut;
    this.#options = options;
    this.#backpressure = requireProbability('backpressure', options.backpressure ?? 0);
    this.#random = randomStream(dut.seed, `sink ${options.valid}`);
  }

  /** Returns after the edge that hands over the item, which must not change while it waits. */
  receive(): Promise<Record<Data, bigint>> {
    return this.#track('receive()', this.#receive());
  }

  receiveMany(count: number): Promise<Record<Data, bigint>[]> {
    return this.#track('receiveMany()', this.#receiveMany(count));
  }

  /**
   * Fails if the design offers an item within the next cycles. With `ready`, the sink is ready
   * meanwhile, which draws out an item from a pipeline that moves only then.
   */
  expectIdle(cycles: number, options: { readonly ready?: boolean } = {}): Promise<void> {
    return this.#track('expectIdle()', this.#expectIdle(cycles, options));
  }

  #track<Value>(label: string, work: Promise<Value>): Promise<Value> {
    return Simulation.kernelOf(this.dut).calls.track(label, this.dut.cycle, work);
  }

  async #receive(): Promise<Record<Data, bigint>> {
    const { valid, ready, data, maxCycles } = this.#options;
    let held: Record<Data, bigint> | undefined;
    for (;;) {
      const isReady =
        this.#backpressure === 0 || uniformFloat32(this.#random) >= this.#backpressure;
      this.dut.set({ [ready]: isReady });
      const seen = await this.dut.sample([valid, ...data], held ? {} : { when: valid, maxCycles });
      if (held) requireHeld(held, seen, valid, this.dut.cycle);
      held = seen;
      if (isReady) break;
    }
    this.dut.set({ [ready]: false });
    return Object.fromEntries(data.map((name) => [name, held[name]])) as Record<Data, bigint>;
  }

  async #receiveMany(count: number): Promise<Record<Data, bigint>[]> {
    requireCount('receiveMany(n)', count, 'items');
    const items: Record<Data, bigint>[] = [];
    while (items.length < count) items.push(await this.#receive());
    return items;
  }

  async #expectIdle(cycles: number, options: { readonly ready?: boolean }): Promise<void> {
    requireCount('expectIdle(n)', cycles);
    checkOptions('expectIdle()', options, ['ready']);
    const { valid, ready } = this.#options;
    if (options.ready) this.dut.set({ [ready]: true });
    for (let left = cycles; left > 0; left--) {
      if ((await this.dut.sample([valid]))[valid] === 0n) continue;
      throw new ProtocolError(`${valid} at cycle ${this.dut.cycle - 1} offers an item too many`);
    }
    if (options.ready) this.dut.set({ [ready]: false });
  }
}

/** `cycle` is the count after the edge that saw `now`. */
function requireHeld(
  before: Record<string, bigint>,
  now: Record<string, bigint>,
  valid: string,
  cycle: number,
): void {
  const changed = [valid, ...Object.keys(before)].find((name) => now[name] !== before[name]);
  if (changed === undefined) return;
  throw new ProtocolError(
    `${changed} changed from ${String(before[changed])} to ${String(now[changed])} at cycle ` +
      `${cycle - 1}, before the item was taken`,
  );
}

export interface ProtocolOptions<Ports extends PortNames> {
  readonly valid: PortName<Ports>;
  readonly ready: PortName<Ports>;
  readonly data: readonly PortName<Ports>[];
}

/**
 * Checks from now on that an item, once offered, stays as it is until it is taken or the design is
 * reset. A breach fails the simulation.
 */
export function checkProtocol<Ports extends PortNames>(
  dut: Simulation<Ports>,
  options: ProtocolOptions<Ports>,
): void {
  checkOptions('checkProtocol()', options, ['valid', 'ready', 'data']);
  const { valid, ready, data } = options;
  requirePorts(dut, 'checkProtocol()', { valid, ready, data });
  const resets = resetsByName(dut.ports);
  const names = [valid, ready, ...data, ...resets.map(({ port }) => port)];
  const inReset = (seen: Record<string, bigint>): boolean =>
    resets.some(({ port, activeLow }) => (seen[port] === 0n) === activeLow);
  const check = async (monitor: Simulation): Promise<void> => {
    for (;;) {
      let seen = await monitor.sample(names, { when: valid });
      const item = Object.fromEntries([valid, ...data].map((name) => [name, seen[name] ?? 0n]));
      while (seen[ready] === 0n && !inReset(seen)) {
        seen = await monitor.sample(names);
        if (!inReset(seen)) requireHeld(item, seen, valid, monitor.cycle);
      }
    }
  };
  (dut as Simulation).background(check, { name: `protocol check of ${valid}` });
}
