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
import type { Entry, Tree } from '../tree/tree.js';
import { type DataType, indicesOf, refuseType } from '../tree/types.js';
import { refuse } from '../tree/walk.js';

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

/** With no modport, what the design drives is an output, and the rest are inputs. */
function interfacePorts(
  tree: Tree,
  port: InterfacePort,
  isDriven: (address: number) => boolean,
): TopPort[] {
  const instances = tree.entries.filter(
    ({ symbol, path }) =>
      symbol.kind === 'Instance' &&
      (path === port.name || (path.startsWith(`${port.name}[`) && !path.includes('.'))),
  ) as Entry<Instance>[];
  return instances.flatMap(({ symbol, path }) => {
    const { members = [] } = symbol.body;
    const listed = (
      members.find(({ kind, name }) => kind === 'Modport' && name === port.modport)?.members ?? []
    ).filter((member): member is ModportPort => member.kind === 'ModportPort');
    const own = members.filter(
      (member): member is Port => member.kind === 'Port' && member.direction === 'In',
    );
    const signals = [...own, ...listed].map((member) => ({
      member,
      link: member.internalSymbol as Link | number | undefined,
      direction: member.direction,
    }));
    for (const member of port.modport ? [] : members) {
      if (member.kind !== 'Variable' && member.kind !== 'Net') continue;
      signals.push({
        member: member as unknown as Port,
        link: member.addr,
        direction: isDriven(member.addr) ? 'Out' : 'In',
      });
    }
    const distinct = signals.filter(
      ({ member }, at) => signals.findIndex((other) => other.member.name === member.name) === at,
    );
    return distinct.flatMap(({ member, link, direction }) => {
      // A modport may list as an input what the interface itself computes.
      const isComputed =
        direction === 'In' &&
        member.kind === 'ModportPort' &&
        isDriven(tree.find(link ?? '')?.symbol.addr ?? 0);
      return portsAt(tree, `${path}.${member.name}`, isComputed ? 'Out' : direction, link, member);
    });
  });
}

export function topPorts(tree: Tree, isDriven: (address: number) => boolean): TopPort[] {
  return (tree.top.symbol.body.members ?? []).flatMap((member) => {
    if (member.kind === 'MultiPort') refuse('a port that is a concatenation', member);
    if (member.kind === 'InterfacePort') return interfacePorts(tree, member, isDriven);
    return member.kind === 'Port' && !member.isNullPort
      ? portsAt(tree, member.name, member.direction, member.internalSymbol, member)
      : [];
  });
}
