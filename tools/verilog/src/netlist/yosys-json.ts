import type { Bit, Cell, NetlistModule } from './module.js';
import type { Netlist } from './netlist.js';
import { withPartitions } from './partitions.js';

const bitsOfNumber = (value: bigint, width: number): Bit[] =>
  Array.from(value.toString(2).padStart(width, '0')).reverse() as Bit[];

/** The module with its memories' initial values as cells, which is how Yosys takes them. */
function withInitializers({
  module,
  memoryFills,
}: Pick<Netlist, 'module' | 'memoryFills'>): NetlistModule {
  const cells = { ...module.cells };
  for (const [name, { width, size, start_offset }] of Object.entries(module.memories ?? {})) {
    const fills = memoryFills[name] ?? [];
    if (fills.length === 0) continue;
    const DATA = new Array<Bit>(width * size).fill('x');
    for (const { first, count, value, unknown = '0' } of fills) {
      const gaps = bitsOfNumber(BigInt(`0x${unknown}`), width);
      const word = bitsOfNumber(BigInt(`0x${value}`), width).map((bit, place) =>
        gaps[place] === '1' ? 'x' : bit,
      );
      for (let at = first * width; at < (first + count) * width; at++)
        DATA[at] = word[at % width] as Bit;
    }
    const cell: Cell = {
      type: '$meminit_v2',
      parameters: {
        MEMID: `\\${name}`,
        ABITS: (32).toString(2),
        WIDTH: width.toString(2),
        WORDS: size.toString(2),
        PRIORITY: '0',
      },
      attributes: {},
      connections: {
        ADDR: bitsOfNumber(BigInt(start_offset), 32),
        DATA,
        EN: new Array<Bit>(width).fill('1'),
      },
    };
    cells[`$meminit$${name}`] = cell;
  }
  return { ...module, cells };
}

/** Yosys puts a backslash before a name only if it has no `$`, and the cells' MEMID always has one. */
function withEscapedMemories(module: NetlistModule): NetlistModule {
  const memories = Object.entries(module.memories ?? {}).map(
    ([name, memory]) => [`\\${name}`, memory] as const,
  );
  return { ...module, memories: Object.fromEntries(memories) };
}

/** What Yosys's `read_json` takes. `adapt` may change each module on the way. */
export function yosysJson(
  netlist: Pick<Netlist, 'module' | 'memoryFills'>,
  top: string,
  adapt = (module: NetlistModule): NetlistModule => module,
): string {
  const flat = { ...withInitializers(netlist), attributes: { top: '1' } };
  const modules = Object.entries(withPartitions(flat, top)).map(
    ([name, module]) => [name, withEscapedMemories(adapt(module))] as const,
  );
  return JSON.stringify({ modules: Object.fromEntries(modules) });
}
