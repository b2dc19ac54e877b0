import { checkOptions, type Simulation, StreamSink, UsageError } from '@gatewright/sim';
import type { PermutationParameters } from './model.js';
import type { PermutationPorts } from './ports.js';

export interface Arrangement {
  /** The leftmost digit is first. */
  readonly digits: number[];
  readonly last: boolean;
}

export interface PermutationTiming {
  /** The chance, in each cycle, that the driver is not ready for an arrangement. */
  readonly backpressure?: number;
}

/** The block never pauses by itself, so a longer wait means that it has stopped. */
const offerWait = { maxCycles: 2 };

/** Works a simulated `gw_permutation` that has been reset. */
export class PermutationDriver {
  readonly #dut: Simulation<PermutationPorts>;
  readonly #sink: StreamSink<PermutationPorts, 'digits_o' | 'last_o'>;
  readonly #digitWidth: number;
  readonly #shifts: bigint[];

  /** `parameters` say where the digits divide. By default they are the simulation's. */
  constructor(
    dut: Simulation<PermutationPorts>,
    { DIGITS = 9, DIGIT_WIDTH = 4 }: PermutationParameters = dut.parameters,
    options: PermutationTiming = {},
  ) {
    checkOptions('PermutationDriver', options, ['backpressure']);
    const { backpressure } = options;
    const width = dut.ports.find(({ name }) => name === 'digits_o')?.width ?? 0;
    if (width !== DIGITS * DIGIT_WIDTH) {
      throw new UsageError(
        `digits_o has ${width} bits, not ${DIGITS} digits of ${DIGIT_WIDTH}: ` +
          'give the driver the parameters of the simulation',
      );
    }
    this.#dut = dut;
    this.#digitWidth = DIGIT_WIDTH;
    this.#shifts = Array.from({ length: DIGITS }, (_, place) =>
      BigInt((DIGITS - 1 - place) * DIGIT_WIDTH),
    );
    this.#sink = new StreamSink(dut, {
      valid: 'valid_o',
      ready: 'ready_i',
      data: ['digits_o', 'last_o'],
      backpressure,
      ...offerWait,
    });
  }

  /** Takes one arrangement. */
  async next(): Promise<Arrangement> {
    const { digits_o, last_o } = await this.#sink.receive();
    return {
      digits: this.#shifts.map((shift) =>
        Number(BigInt.asUintN(this.#digitWidth, digits_o >> shift)),
      ),
      last: last_o === 1n,
    };
  }

  /** Takes arrangements up to and including the last. */
  async *remaining(): AsyncGenerator<number[]> {
    for (;;) {
      const { digits, last } = await this.next();
      yield digits;
      if (last) return;
    }
  }

  /** Takes arrangements unread, one a clock, at the simulator's own speed. */
  async skip(count: number): Promise<void> {
    if (count === 0) return;
    await this.#dut.waitUntil('valid_o', offerWait);
    this.#dut.set({ ready_i: true });
    await this.#dut.step(count);
    this.#dut.set({ ready_i: false });
  }
}
