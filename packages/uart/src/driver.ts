import {
  checkOptions,
  type Simulation,
  StreamSink,
  StreamSource,
  type WaitOptions,
} from '@gatewright/sim';
import { type SerialData, serialBytes } from './model.js';
import type { UartPorts } from './ports.js';

export { type SendOptions, SerialTerminal, type TerminalOptions } from './terminal.js';

/** The chances, in each cycle, that the driver holds back a byte or is not ready for one. */
export interface UartTiming extends WaitOptions {
  readonly gaps?: number;
  readonly backpressure?: number;
}

/** Works the valid/ready side of a simulated `gw_uart` that has been reset. */
export class UartDriver {
  readonly #toSend: StreamSource<UartPorts>;
  readonly #received: StreamSink<UartPorts, 'rx_data_o'>;

  constructor(dut: Simulation<UartPorts>, options: UartTiming = {}) {
    checkOptions('UartDriver', options, ['gaps', 'backpressure', 'maxCycles']);
    const { gaps, backpressure, maxCycles } = options;
    const input = { valid: 'tx_valid_i', ready: 'tx_ready_o' } as const;
    const output = { valid: 'rx_valid_o', ready: 'rx_ready_i', data: ['rx_data_o'] } as const;
    this.#toSend = new StreamSource(dut, { ...input, gaps, maxCycles });
    this.#received = new StreamSink(dut, { ...output, backpressure, maxCycles });
  }

  /** Returns when the transmitter has taken the last byte, which is as its frame begins. */
  async write(data: SerialData): Promise<void> {
    await this.#toSend.sendAll(serialBytes(data).map((tx_data_i) => ({ tx_data_i })));
  }

  /** Takes the next bytes from the receiver. */
  async read(count: number): Promise<number[]> {
    const items = await this.#received.receiveMany(count);
    return items.map(({ rx_data_o }) => Number(rx_data_o));
  }
}
