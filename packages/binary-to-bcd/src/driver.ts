import { checkOptions, type Simulation, StreamSink, StreamSource } from '@gatewright/sim';
import type { BinaryToBcdPorts } from './ports.js';

/** The chances, in each cycle, that the driver holds back a number or is not ready for digits. */
export interface BinaryToBcdTiming {
  readonly gaps?: number;
  readonly backpressure?: number;
}

/** Works a simulated `gw_binary_to_bcd` or `gw_binary_to_bcd_serial` that has been reset. */
export class BinaryToBcdDriver {
  readonly #numbers: StreamSource<BinaryToBcdPorts>;
  readonly #digits: StreamSink<BinaryToBcdPorts, 'bcd_o'>;

  constructor(dut: Simulation<BinaryToBcdPorts>, options: BinaryToBcdTiming = {}) {
    checkOptions('BinaryToBcdDriver', options, ['gaps', 'backpressure']);
    const { gaps, backpressure } = options;
    const output = { valid: 'out_valid_o', ready: 'out_ready_i', data: ['bcd_o'] } as const;
    this.#numbers = new StreamSource(dut, { valid: 'in_valid_i', ready: 'in_ready_o', gaps });
    this.#digits = new StreamSink(dut, { ...output, backpressure });
  }

  /** The number in packed BCD; `toString(16)` shows its digits. */
  async convert(binary_i: number | bigint): Promise<bigint> {
    const sending = this.#numbers.send({ binary_i });
    const [{ bcd_o }] = await Promise.all([this.#digits.receive(), sending]);
    return bcd_o;
  }

  /** The same for many numbers, which follow each other as fast as the block takes them. */
  async convertAll(values: readonly (number | bigint)[]): Promise<bigint[]> {
    const sending = this.#numbers.sendAll(values.map((binary_i) => ({ binary_i })));
    const [results] = await Promise.all([this.#digits.receiveMany(values.length), sending]);
    return results.map(({ bcd_o }) => bcd_o);
  }
}
