import { checkOptions, type Simulation, StreamSink, StreamSource } from '@gatewright/sim';
import type { BcdToBinaryPorts } from './ports.js';

/** The chances, in each cycle, that the driver holds back a word or is not ready for a result. */
export interface BcdToBinaryTiming {
  readonly gaps?: number;
  readonly backpressure?: number;
}

/** Works a simulated `gw_bcd_to_binary` that has been reset. */
export class BcdToBinaryDriver {
  readonly #source: StreamSource<BcdToBinaryPorts>;
  readonly #sink: StreamSink<BcdToBinaryPorts, 'binary_o' | 'bad_digit_o'>;

  constructor(dut: Simulation<BcdToBinaryPorts>, options: BcdToBinaryTiming = {}) {
    checkOptions('BcdToBinaryDriver', options, ['gaps', 'backpressure']);
    const { gaps, backpressure } = options;
    this.#source = new StreamSource(dut, { valid: 'in_valid_i', ready: 'in_ready_o', gaps });
    this.#sink = new StreamSink(dut, {
      valid: 'out_valid_o',
      ready: 'out_ready_i',
      data: ['binary_o', 'bad_digit_o'],
      backpressure,
    });
  }

  /** The value of a word of packed digits, or null if the block flags one of them. */
  async convert(word: number | bigint): Promise<bigint | null> {
    const [, result] = await Promise.all([
      this.#source.send({ bcd_i: word }),
      this.#sink.receive(),
    ]);
    return valueOf(result);
  }

  /** The same for many words, which follow each other as fast as the block takes them. */
  async convertAll(words: readonly (number | bigint)[]): Promise<(bigint | null)[]> {
    const [, results] = await Promise.all([
      this.#source.sendAll(words.map((bcd_i) => ({ bcd_i }))),
      this.#sink.receiveMany(words.length),
    ]);
    return results.map(valueOf);
  }
}

function valueOf(result: Record<'binary_o' | 'bad_digit_o', bigint>): bigint | null {
  return result.bad_digit_o ? null : result.binary_o;
}
