// Synthesis maps each instance that is marked `keep_hierarchy` apart from the rest, so those become
// modules again. Instances that come out alike share one, and are mapped once.
import { isNet } from '../values/vector.js';
import type { Bit, Cell, Memory, Net, NetlistModule, NetlistPort } from './module.js';

const partitionOf = ({ attributes }: Cell): string => attributes.partition ?? '';

function pinsOf(cell: Cell, outputs: boolean): Bit[] {
  return Object.entries(cell.connections).flatMap(([pin, bits]) =>
    (cell.port_directions?.[pin] === 'output') === outputs ? bits : [],
  );
}

interface Carved {
  readonly module: NetlistModule;
  readonly connections: Record<string, Bit[]>;
}

/** Nets and names are numbered afresh, so that equal instances give equal text. */
function carve(
  flat: NetlistModule,
  cells: readonly [string, Cell][],
  readOutside: ReadonlySet<Bit>,
  initial: readonly Net[],
): Carved {
  const numbers = new Map<Bit, Bit>();
  const renumbered = (bits: readonly Bit[]): Bit[] =>
    bits.map((bit) =>
      isNet(bit) ? (numbers.get(bit) ?? numbers.set(bit, numbers.size + 2).get(bit) ?? bit) : bit,
    );
  const driven = new Set(cells.flatMap(([, cell]) => pinsOf(cell, true)));
  const connections = {
    i: [...new Set(cells.flatMap(([, cell]) => pinsOf(cell, false)))].filter(
      (bit) => isNet(bit) && !driven.has(bit),
    ),
    o: [...driven].filter((bit) => readOutside.has(bit)),
  };
  const memories: Record<string, Memory> = {};
  const memoryNames = new Map<string, string>();
  const inner = cells.map(([, cell], at): [string, Cell] => {
    const id = cell.parameters.MEMID?.slice(1);
    if (id !== undefined && !memoryNames.has(id)) {
      memoryNames.set(id, `memory${memoryNames.size}`);
      memories[memoryNames.get(id) ?? ''] = flat.memories?.[id] as Memory;
    }
    const parameters =
      id === undefined
        ? cell.parameters
        : { ...cell.parameters, MEMID: `\\${memoryNames.get(id) ?? ''}` };
    const pins = Object.entries(cell.connections).map(
      ([pin, bits]) => [pin, renumbered(bits)] as const,
    );
    return [
      `$cell$${at}`,
      {
        ...cell,
        parameters,
        attributes: { ...cell.attributes, partition: undefined },
        connections: Object.fromEntries(pins),
      },
    ];
  });
  const ports = Object.entries(connections).flatMap(([name, bits]): [string, NetlistPort][] =>
    bits.length > 0
      ? [[name, { direction: name === 'i' ? 'input' : 'output', bits: renumbered(bits) }]]
      : [],
  );
  const netnames = initial.map((net, at): [string, Net] => [
    `$net$${at}`,
    { ...net, hide_name: 1, bits: renumbered(net.bits) },
  ]);
  const module = {
    attributes: { keep_hierarchy: '1' },
    ports: Object.fromEntries(ports),
    cells: Object.fromEntries(inner),
    netnames: Object.fromEntries(netnames),
    memories,
  };
  return {
    module,
    connections: Object.fromEntries(ports.map(([name]) => [name, connections[name as 'i' | 'o']])),
  };
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item)))?.push(item);
  return groups;
}

/** The modules by name, with the top one under `top`. */
export function withPartitions(flat: NetlistModule, top: string): Record<string, NetlistModule> {
  const groups = groupBy(Object.entries(flat.cells), ([, cell]) => partitionOf(cell));
  if ([...groups.keys()].every((partition) => partition === '')) return { [top]: flat };
  const homes = new Map<Bit, string>();
  for (const cell of Object.values(flat.cells))
    for (const bit of pinsOf(cell, true)) homes.set(bit, partitionOf(cell));
  const crossing = new Set(Object.values(flat.ports).flatMap(({ bits }) => bits));
  for (const cell of Object.values(flat.cells)) {
    for (const bit of pinsOf(cell, false))
      if (homes.get(bit) !== partitionOf(cell)) crossing.add(bit);
  }
  // A name that says something to synthesis goes where its nets are driven.
  const homeOf = ({ attributes, bits }: Net): string =>
    (attributes.init ?? attributes.keep) ? (homes.get(bits.find(isNet) ?? '0') ?? '') : '';
  const names = groupBy(Object.entries(flat.netnames), ([, net]) => homeOf(net));

  const shared = new Map<string, string>();
  const modules: Record<string, NetlistModule> = {};
  const cells = Object.fromEntries(groups.get('') ?? []);
  for (const [partition, members] of groups) {
    if (partition === '') continue;
    const { module, connections } = carve(
      flat,
      members,
      crossing,
      (names.get(partition) ?? []).map(([, net]) => net),
    );
    const text = JSON.stringify(module);
    const type = shared.get(text) ?? `gw_kept_${shared.size}`;
    shared.set(text, type);
    modules[type] = module;
    cells[partition] = { type, parameters: {}, attributes: {}, connections };
  }
  const used = new Set(Object.values(cells).map(({ parameters }) => parameters.MEMID?.slice(1)));
  const memories = Object.fromEntries(
    Object.entries(flat.memories ?? {}).filter(([name]) => used.has(name)),
  );
  return {
    ...modules,
    [top]: { ...flat, cells, memories, netnames: Object.fromEntries(names.get('') ?? []) },
  };
}
