import {
  checkOptions,
  StreamSink,
  StreamSource,
  type Mailbox,
  type Simulation,
} from '@gatewright/sim';
import { checkedOperand, type DividerParameters, type Division } from './model.js';
import type { DividerPorts } from './ports.js';

/** The block's parameters may be passed whole, though the driver needs only `SIGNED`. */
export interface DividerDriverOptions extends DividerParameters {
  /** The chance, in each cycle, of holding back the operands. */
  readonly gaps?: number;
  /** The chance, in each cycle, of not being ready for a result. */
  readonly backpressure?: number;
}

export type Operands = readonly [dividend: number | bigint, divisor: number | bigint];

const results = ['quotient_o', 'remainder_o', 'div_by_zero_o', 'overflow_o'] as const;

/**
 * Works a simulated `gw_divider` that has been reset. `SIGNED` need only be given where a wrapper
 * sets it, and not the simulation's parameters.
 */
export class DividerDriver {
  readonly #width: number;
  readonly #signed: boolean;
  readonly #source: StreamSource<DividerPorts>;
  readonly #sink: StreamSink<DividerPorts, (typeof results)[number]>;
  /** Holds one token, which a call takes for as long as it uses the ports. */
  readonly #turn: Mailbox<null>;

  constructor(dut: Simulation<DividerPorts>, options: DividerDriverOptions = {}) {
    const parameters = ['WIDTH', 'SIGNED', 'RADIX', 'PIPELINED'] as const;
    checkOptions('DividerDriver', options, [...parameters, 'gaps', 'backpressure']);
    const { SIGNED = dut.parameters.SIGNED, gaps, backpressure } = options;
    const dividend = dut.ports.find(({ name }) => name === 'dividend_i');
    if (!dividend) throw new TypeError('The design has no port dividend_i: it is not a gw_divider');
    this.#width = dividend.width;
    this.#signed = Boolean(SIGNED);
    this.#turn = dut.mailbox({ name: "the divider's turn" });
    void this.#turn.put(null);
    this.#source = new StreamSource(dut, { valid: 'in_valid_i', ready: 'in_ready_o', gaps });
    this.#sink = new StreamSink(dut, {
      valid: 'out_valid_o',
      ready: 'out_ready_i',
      data: results,
      backpressure,
    });
  }

  async divide(dividend: number | bigint, divisor: number | bigint): Promise<Division> {
    const [division] = await this.divideAll([[dividend, divisor]]);
    return division as Division;
  }

  /** Sends while it receives, which keeps a pipeline full. Calls that overlap take turns. */
  async divideAll(operands: Iterable<Operands>): Promise<Division[]> {
    const items = Array.from(operands, ([dividend, divisor]) => ({
      dividend_i: this.#encode('dividend', dividend),
      divisor_i: this.#encode('divisor', divisor),
    }));
    await this.#turn.get({ maxCycles: Infinity });
    const [, received] = await Promise.all([
      this.#source.sendAll(items),
      this.#sink.receiveMany(items.length),
    ]).finally(() => this.#turn.put(null));
    return received.map((result) => ({
      quotient: this.#decode(result.quotient_o),
      remainder: this.#decode(result.remainder_o),
      divByZero: result.div_by_zero_o === 1n,
      overflow: result.overflow_o === 1n,
    }));
  }

  #encode(name: 'dividend' | 'divisor', value: number | bigint): bigint {
    const operand = checkedOperand(name, value, { WIDTH: this.#width, SIGNED: this.#signed });
    return BigInt.asUintN(this.#width, operand);
  }

  #decode(bits: bigint): bigint {
    return this.#signed ? BigInt.asIntN(this.#width, bits) : bits;
  }
}
