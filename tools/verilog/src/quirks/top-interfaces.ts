// slang makes up an instance for each interface port of the top module, and leaves it out of the
// tree. A module of our own holds those instances, with their default parameters.
import type { Design } from '@gatewright/block';
import { escapedName, parameterizedTop } from '../literals.js';
import { codeTokens } from '../source/tokens.js';
import type { Instance, InterfacePort } from '../tree/nodes.js';
import { locate, refuse } from '../tree/walk.js';

const name = 'gw_wrapper';

/** Nor does the tree say that a port is an array, so that is read where the port is declared. */
function dimensionsOf(port: InterfacePort, parameters: ReadonlyMap<string, string>): string {
  const { file = '', line = 0, column = 0 } = locate(port) ?? {};
  const tokens = codeTokens(file);
  let at =
    tokens.findIndex(
      (token) => token.line === line && token.column === column && token.text === port.name,
    ) + 1;
  const words: string[] = [];
  for (
    let depth = 0;
    at > 0 && at < tokens.length && (depth > 0 || tokens[at]?.text === '[');
    at++
  ) {
    const { text, kind } = tokens[at] as (typeof tokens)[number];
    depth += text === '[' ? 1 : text === ']' ? -1 : 0;
    words.push(
      kind === 'directive'
        ? `\`${text}`
        : parameters.has(text)
          ? `(${parameters.get(text) ?? ''})`
          : text,
    );
  }
  return words.join('');
}

export function interfaceWrapper(
  design: Design,
  top: Instance,
): { name: string; text: string } | undefined {
  const { members = [] } = top.body;
  const ports = members.filter((member) => member.kind === 'InterfacePort');
  if (ports.length === 0) return undefined;
  const parameters = new Map(
    members.flatMap((member) =>
      member.kind === 'Parameter' ? [[member.name, member.value] as const] : [],
    ),
  );
  const instances = ports.map((port) => {
    const definition =
      port.interfaceDef ??
      refuse(`a generic interface as a port of the top module (${port.name})`, port);
    return `${escapedName(definition)} ${escapedName(port.name)}${dimensionsOf(port, parameters)} ();`;
  });
  const connections = ports.map((port) => `.${escapedName(port.name)}(${escapedName(port.name)})`);
  return {
    name,
    text: `module ${name}; ${instances.join(' ')} ${parameterizedTop(design)} gw_top (${connections.join(', ')}); endmodule\n`,
  };
}
