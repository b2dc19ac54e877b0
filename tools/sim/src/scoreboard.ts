import { MismatchError, UsageError } from './errors.js';
import type { PortNames, Values } from './simulation.js';
import type { StreamSink, StreamSource } from './streams.js';

export interface ScoreboardOptions<Ports extends PortNames, Data extends Ports['outputs'], Item> {
  readonly source: StreamSource<Ports>;
  readonly sink: StreamSink<Ports, Data>;
  readonly items: readonly Item[];
  /** What the design must put out for an item: one result, or a list of any length. */
  readonly model: (item: Item) => Values<NoInfer<Data>> | readonly Values<NoInfer<Data>>[];
  /** How long to keep looking for an item too many. The default is 8 cycles. */
  readonly quietCycles?: number;
}

/** Sends the items while it receives the results, and compares those with the model's, in order. */
export async function scoreboard<
  Ports extends PortNames,
  Data extends Ports['outputs'],
  Item extends Values<Ports['inputs']>,
>(options: ScoreboardOptions<Ports, Data, Item>): Promise<void> {
  const { source, sink, items, model, quietCycles = 8 } = options;
  const compare = async (): Promise<void> => {
    for (const [index, item] of items.entries()) {
      for (const expected of [model(item)].flat() as Values<string>[]) {
        const actual: Record<string, bigint | undefined> = await sink.receive();
        for (const [name, value] of Object.entries(expected)) {
          const seen = actual[name];
          if (seen === undefined) throw new UsageError(`${name} is not in the sink's \`data\``);
          if (value === undefined)
            throw new UsageError(`The model gives no ${name} for item ${index}`);
          if (seen === BigInt(value)) continue;
          const inputs = Object.entries(item).map(([port, input]) => `${port} = ${String(input)}`);
          const context = `, for item ${index} (${inputs.join(', ')})`;
          throw new MismatchError(name, sink.dut.cycle - 1, BigInt(value), seen, context);
        }
      }
    }
  };
  await Promise.all([source.sendAll(items), compare()]);
  await sink.expectIdle(quietCycles);
}
