import type { NetlistPort } from '../netlist/module.js';
import type {
  Direction,
  Instance,
  InterfacePort,
  Link,
  ModportPort,
  Port,
  SymbolNode,
  ValueSymbol,
} from '../tree/nodes.js';
import { ancestorOf, type Entry, type Tree } from '../tree/tree.js';
import { type DataType, indicesOf, refuseType } from '../tree/types.js';
import { addressOf, refuse } from '../tree/walk.js';

/**
 * A port as a testbench or a pin file sees it. Whatever is packed is one port. An unpacked array has
 * one for each element, `taps[2]`; an unpacked structure or an interface one for each member, `bus.valid`.
 */
export interface TopPort {
  readonly name: string;
  readonly direction: NetlistPort['direction'];
  readonly type: DataType;
  /** The variable that holds it, and where. */
  readonly entry: Entry<ValueSymbol>;
  readonly offset: number;
}

const directions = { In: 'input', Out: 'output', InOut: 'inout', Ref: 'inout' } as const;

function leavesOf(port: TopPort): TopPort[] {
  const { name, type, offset, entry } = port;
  if (type.kind !== 'bits') refuseType(type, entry.symbol);
  if (!type.unpacked) return [port];
  if (type.fields)
    return type.fields.flatMap((field) =>
      leavesOf({
        ...port,
        name: `${name}.${field.name}`,
        type: field.type,
        offset: offset + field.offset,
      }),
    );
  const { range = { left: 0, right: 0 }, element = type } = type;
  return indicesOf(range).flatMap((index, at) =>
    leavesOf({
      ...port,
      name: `${name}[${index}]`,
      type: element,
      offset: offset + type.width - (at + 1) * element.width,
    }),
  );
}

function portsAt(
  tree: Tree,
  name: string,
  direction: Direction,
  link: Link | number | undefined,
  node: SymbolNode,
): TopPort[] {
  const entry = tree.find(link ?? '') as Entry<ValueSymbol> | undefined;
  const type = entry && tree.typeOf(entry.symbol);
  if (!entry || !type || ('type' in node && tree.typeOf(node).width !== type.width)) {
    refuse(`a port that stands for an expression (${name})`, node);
  }
  return leavesOf({ name, direction: directions[direction], type, entry, offset: 0 });
}

type IsDriven = (address: number) => boolean;

/** What a modport lists, after the interface's own inputs, such as its clock. */
function modportPorts(
  tree: Tree,
  { symbol, path }: Entry<Instance>,
  modport: string,
  isDriven: IsDriven,
): TopPort[] {
  const { members = [] } = symbol.body;
  const inputs = members.filter(
    (member): member is Port => member.kind === 'Port' && member.direction === 'In',
  );
  const listed = (
    members.find(({ kind, name }) => kind === 'Modport' && name === modport)?.members ?? []
  )
    .filter((member): member is ModportPort => member.kind === 'ModportPort')
    .filter((member) => !inputs.some(({ name }) => name === member.name));
  return [...inputs, ...listed].flatMap((member) => {
    const { name, direction, internalSymbol } = member;
    // A modport may list as an input what the interface itself computes.
    const isComputed =
      direction === 'In' &&
      member.kind === 'ModportPort' &&
      isDriven(addressOf(internalSymbol ?? ''));
    return portsAt(tree, `${path}.${name}`, isComputed ? 'Out' : direction, internalSymbol, member);
  });
}

/** With no modport, what the design drives is an output, and the rest are inputs. */
function signalPorts(tree: Tree, instance: Entry<Instance>, isDriven: IsDriven): TopPort[] {
  const isSignal = ({ symbol, parent }: Entry): boolean =>
    (symbol.kind === 'Variable' || symbol.kind === 'Net') && parent?.symbol.kind === 'Instance';
  return tree.entries
    .filter((entry) => isSignal(entry) && ancestorOf(entry, (symbol) => symbol === instance.symbol))
    .flatMap(({ symbol, path }) =>
      portsAt(tree, path, isDriven(symbol.addr) ? 'Out' : 'In', symbol.addr, symbol),
    );
}

/** One interface, or each of an array of them. */
function interfacePorts(
  tree: Tree,
  { name, modport }: InterfacePort,
  isDriven: IsDriven,
): TopPort[] {
  const instances = tree.entries.filter(
    (entry): entry is Entry<Instance> =>
      entry.symbol.kind === 'Instance' &&
      (entry.path === name || (entry.path.startsWith(`${name}[`) && !entry.path.includes('.'))),
  );
  return instances.flatMap((instance) =>
    modport
      ? modportPorts(tree, instance, modport, isDriven)
      : signalPorts(tree, instance, isDriven),
  );
}

export function topPorts(tree: Tree, isDriven: IsDriven): TopPort[] {
  return (tree.top.symbol.body.members ?? []).flatMap((member) => {
    if (member.kind === 'MultiPort') refuse('a port that is a concatenation', member);
    if (member.kind === 'InterfacePort') return interfacePorts(tree, member, isDriven);
    return member.kind === 'Port' && !member.isNullPort
      ? portsAt(tree, member.name, member.direction, member.internalSymbol, member)
      : [];
  });
}
