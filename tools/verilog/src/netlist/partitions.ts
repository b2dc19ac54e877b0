// Synthesis maps each instance that is marked `keep_hierarchy` apart from the rest, so those become
// modules again. Instances that come out alike share one, and are mapped once.
import { isNet } from '../values/vector.js';
import type { Bit, Cell, Memory, Net, NetlistModule, NetlistPort } from './module.js';

type Named<Item> = readonly [name: string, item: Item];

/** The path of a kept instance. The top module's is empty. */
type Partition = string;

/** A chip's primitive has nothing to map, and one with a pad must be next to the top's port. */
function partitionOf({ type, attributes }: Cell): Partition {
  return type.startsWith('$') ? (attributes.partition ?? '') : '';
}

function pinsOf(cell: Cell, side: 'input' | 'output'): Bit[] {
  return Object.entries(cell.connections).flatMap(([pin, bits]) =>
    (cell.port_directions?.[pin] === 'output') === (side === 'output') ? bits.filter(isNet) : [],
  );
}

const memoryOf = ({ parameters }: Cell): string | undefined => parameters.MEMID?.slice(1);

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}

/** One instance as a module. Nets and names are made afresh, so that equal instances give equal text. */
class Carving {
  readonly #prefix: string;
  readonly #numbers = new Map<Bit, Bit>();
  readonly #memories = new Map<string, string>();

  constructor(partition: Partition) {
    this.#prefix = `${partition}.`;
  }

  bits(bits: readonly Bit[]): Bit[] {
    return bits.map((bit) => {
      if (isNet(bit) && !this.#numbers.has(bit)) this.#numbers.set(bit, this.#numbers.size + 2);
      return this.#numbers.get(bit) ?? bit;
    });
  }

  cell(cell: Cell): Cell {
    const parameters = { ...cell.parameters };
    const memory = memoryOf(cell);
    if (memory !== undefined) {
      if (!this.#memories.has(memory))
        this.#memories.set(memory, this.#local(memory) ?? `$memory${this.#memories.size}`);
      parameters.MEMID = `\\${this.#memories.get(memory) ?? ''}`;
    }
    const pins = Object.entries(cell.connections).map(
      ([pin, bits]) => [pin, this.bits(bits)] as const,
    );
    const attributes = { ...cell.attributes, partition: undefined };
    return { ...cell, parameters, attributes, connections: Object.fromEntries(pins) };
  }

  net([name, net]: Named<Net>, at: number): Named<Net> {
    return [this.#local(name) ?? `$net$${at}`, { ...net, bits: this.bits(net.bits) }];
  }

  /** Those that the cells so far have used. */
  memories({ memories = {} }: NetlistModule): Record<string, Memory> {
    const used = [...this.#memories].map(([name, local]) => [local, memories[name] as Memory]);
    return Object.fromEntries(used) as Record<string, Memory>;
  }

  #local(name: string): string | undefined {
    return name.startsWith(this.#prefix) ? name.slice(this.#prefix.length) : undefined;
  }
}

/** No signal of the design can have a name with a dot at its start. */
const portNames = { input: '.in', output: '.out' } as const;

function carve(
  flat: NetlistModule,
  partition: Partition,
  members: { cells: readonly Cell[]; nets: readonly Named<Net>[] },
  crossing: ReadonlySet<Bit>,
): { module: NetlistModule; connections: Record<string, Bit[]> } {
  const carving = new Carving(partition);
  const cells = members.cells.map((cell, at) => [`$cell$${at}`, carving.cell(cell)] as const);
  const driven = new Set(members.cells.flatMap((cell) => pinsOf(cell, 'output')));
  const read = new Set(members.cells.flatMap((cell) => pinsOf(cell, 'input')));
  const sides = {
    input: [...read].filter((bit) => !driven.has(bit)),
    output: [...driven].filter((bit) => crossing.has(bit)),
  };
  const ports: Record<string, NetlistPort> = {};
  const connections: Record<string, Bit[]> = {};
  for (const direction of ['input', 'output'] as const) {
    if (sides[direction].length === 0) continue;
    ports[portNames[direction]] = { direction, bits: carving.bits(sides[direction]) };
    connections[portNames[direction]] = sides[direction];
  }
  const module = {
    attributes: { keep_hierarchy: '1' },
    ports,
    cells: Object.fromEntries(cells),
    netnames: Object.fromEntries(members.nets.map((net, at) => carving.net(net, at))),
    memories: carving.memories(flat),
  };
  return { module, connections };
}

/** The nets that are read outside the partition that drives them. */
function crossingNets(flat: NetlistModule, homes: ReadonlyMap<Bit, Partition>): Set<Bit> {
  const crossing = new Set(Object.values(flat.ports).flatMap(({ bits }) => bits));
  for (const cell of Object.values(flat.cells)) {
    for (const bit of pinsOf(cell, 'input'))
      if (homes.get(bit) !== partitionOf(cell)) crossing.add(bit);
  }
  return crossing;
}

/** A name goes into the instance that drives all its nets, if it is that instance's own or hidden. */
function homeOf([name, net]: Named<Net>, homes: ReadonlyMap<Bit, Partition>): Partition {
  const drivers = new Set(net.bits.filter(isNet).map((bit) => homes.get(bit) ?? ''));
  const [home = ''] = drivers;
  return drivers.size === 1 && (net.hide_name || name.startsWith(`${home}.`)) ? home : '';
}

/** A hierarchical name may reach a memory from another instance, but its ports must stay together. */
function withWholeMemories(flat: NetlistModule): NetlistModule {
  const homes = new Map<string, Partition>();
  const cells = Object.entries(flat.cells).map(([name, cell]): Named<Cell> => {
    const memory = memoryOf(cell);
    if (memory === undefined) return [name, cell];
    const partition = homes.get(memory) ?? partitionOf(cell);
    homes.set(memory, partition);
    return [
      name,
      { ...cell, attributes: { ...cell.attributes, partition: partition || undefined } },
    ];
  });
  return { ...flat, cells: Object.fromEntries(cells) };
}

/** The modules by name, with the top one under `top`. */
export function withPartitions(whole: NetlistModule, top: string): Record<string, NetlistModule> {
  const flat = withWholeMemories(whole);
  const groups = groupBy(Object.entries(flat.cells), ([, cell]) => partitionOf(cell));
  const cells = Object.fromEntries(groups.get('') ?? []);
  groups.delete('');
  if (groups.size === 0) return { [top]: flat };

  const homes = new Map<Bit, Partition>();
  for (const cell of Object.values(flat.cells))
    for (const bit of pinsOf(cell, 'output')) homes.set(bit, partitionOf(cell));
  const crossing = crossingNets(flat, homes);
  const names = groupBy(Object.entries(flat.netnames), (net) => homeOf(net, homes));
  // What the top module names, as with `keep`, must come out to it.
  for (const [, { bits, attributes }] of names.get('') ?? [])
    if (attributes.keep) for (const bit of bits) crossing.add(bit);

  const typesByText = new Map<string, string>();
  const modules: Record<string, NetlistModule> = {};
  for (const [partition, group] of groups) {
    const members = { cells: group.map(([, cell]) => cell), nets: names.get(partition) ?? [] };
    const { module, connections } = carve(flat, partition, members, crossing);
    const text = JSON.stringify(module);
    const type = typesByText.get(text) ?? `${top}$kept${typesByText.size}`;
    typesByText.set(text, type);
    modules[type] = module;
    cells[partition] = { type, parameters: {}, attributes: {}, connections };
  }
  const used = new Set(Object.values(cells).map(memoryOf));
  const memories = Object.entries(flat.memories ?? {}).filter(([name]) => used.has(name));
  modules[top] = {
    ...flat,
    cells,
    memories: Object.fromEntries(memories),
    netnames: Object.fromEntries(names.get('') ?? []),
  };
  return modules;
}
