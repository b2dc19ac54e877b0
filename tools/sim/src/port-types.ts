import type { DesignOptions } from '@gatewright/block';
import {
  checkedDesign,
  type DataType,
  ice40Library,
  type PortDescription,
  readPorts,
} from '@gatewright/verilog';

/** How every file of port types begins. */
export const portTypesMark = '// Written by `gatewright types` from module';

function union(ports: readonly PortDescription[], excluded: PortDescription['direction']): string {
  const names = ports
    .filter(({ direction }) => direction !== excluded)
    .map(({ name }) => `'${name.replace(/['\\]/g, '\\$&')}'`);
  return names.join(' | ') || 'never';
}

/** Which bits each member of a packed structure has, or of an array's first and last elements. */
function layoutOf(
  { fields, element, range, width }: DataType,
  path: string,
  offset: number,
): string[] {
  const partsOf = (type: DataType, name: string, from: number): string[] => {
    const inner = layoutOf(type, name, from);
    return inner.length > 0
      ? inner
      : [`${name} ${type.width > 1 ? `${from + type.width - 1}:` : ''}${from}`];
  };
  if (fields)
    return fields.flatMap((field) =>
      partsOf(field.type, `${path}.${field.name}`, offset + field.offset),
    );
  if (!element || !range || element.width === 1) return [];
  const last = partsOf(element, `${path}[${range.right}]`, offset);
  if (range.left === range.right) return last;
  const between = width > 2 * element.width ? ['…'] : [];
  return [
    ...partsOf(element, `${path}[${range.left}]`, offset + width - element.width),
    ...between,
    ...last,
  ];
}

/** A comment on a port that has parts or named values. A plain vector needs none. */
function described({ name, type }: PortDescription): string[] {
  const values = type.enumValues?.map((value) => `${value.name} = ${value.value}`);
  const parts = values ?? layoutOf(type, '', 0);
  return parts.length > 0 ? [`  // ${name}${values ? '' : ', by bits'}: ${parts.join(', ')}`] : [];
}

/** `gw_counter` gives `CounterPorts`. */
function portTypeName(top: string): string {
  const words = top.replace(/^gw_/, '').split(/[_$]+/);
  const name = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  return `${name.replace(/^\d/, '_$&')}Ports`;
}

/** A TypeScript module that declares the top module's ports, for `simulate<Ports>`. */
export async function portTypes(options: DesignOptions): Promise<string> {
  const design = checkedDesign(options);
  const ports = await readPorts(design, { library: ice40Library() });
  return [
    `${portTypesMark} ${design.top}. Do not edit.`,
    '',
    '// prettier-ignore',
    `export interface ${portTypeName(design.top)} {`,
    ...ports.flatMap(described),
    `  inputs: ${union(ports, 'output')};`,
    `  outputs: ${union(ports, 'input')};`,
    '}',
    '',
  ].join('\n');
}
