// slang makes up an instance for each interface port of the top module, and leaves it out of the
// tree. A module of our own holds those instances, with their default parameters.
import type { Design } from '@gatewright/block';
import type { Problem } from '../errors.js';
import { escapedName, parameterizedTop } from '../literals.js';
import { insideBracket, isSymbol, oneLine, type Sources } from '../slang/edits.js';
import { numberOf } from '../slang/parameters.js';
import type { Instance, InterfacePort } from '../tree/nodes.js';
import { locate, nameOf, refuse } from '../tree/walk.js';

const name = 'gw_wrapper';
const topInstance = 'gw_top';

/** Nor does the tree say that a port is an array, so that is read where the port is declared. */
function dimensionsOf(port: InterfacePort, sources: Sources): string {
  const { tokens = [], at = 0 } = sources.cursorAt(locate(port)) ?? {};
  let past = at + 1;
  while (isSymbol(tokens[past], '[')) past = (insideBracket(tokens, past).at(-1) ?? past) + 1;
  return oneLine(tokens.slice(at + 1, past));
}

/** What the dimensions may name: the top module's imports, and its parameters that are numbers. */
function namesIn({ body: { members = [] } }: Instance): string[] {
  return members.flatMap((member) => {
    if (member.kind === 'WildcardImport')
      return [`import ${escapedName(nameOf(member.package))}::*;`];
    const value = member.kind === 'Parameter' ? numberOf(member) : undefined;
    const fits = value !== undefined && BigInt.asIntN(32, value) === value;
    return fits ? [`localparam int ${escapedName(member.name)} = ${value};`] : [];
  });
}

export function interfaceWrapper(
  design: Design,
  top: Instance,
  sources: Sources,
): { name: string; text: string } | undefined {
  const ports = (top.body.members ?? []).filter((member) => member.kind === 'InterfacePort');
  if (ports.length === 0) return undefined;
  const instances = ports.map((port) => {
    const definition =
      port.interfaceDef ??
      refuse(`a generic interface as a port of the top module (${port.name})`, port);
    return `${escapedName(definition)} ${escapedName(port.name)}${dimensionsOf(port, sources)} ();`;
  });
  const connections = ports.map((port) => `.${escapedName(port.name)}(${escapedName(port.name)})`);
  const lines = [
    `module ${name};`,
    ...namesIn(top),
    ...instances,
    `${parameterizedTop(design)} ${topInstance} (${connections.join(', ')});`,
    'endmodule\n',
  ];
  return { name, text: lines.join('\n') };
}

/** A message of the design's own may have `%m` in it. */
export function withoutWrapper({ top }: Design, { message, location }: Problem): Problem {
  return { message: message.replaceAll(`${name}.${topInstance}`, () => top), location };
}
