import type { Table } from '../datapath.js';
import { bitLength, unsigned } from '../format.js';
import { declared, literal, slice } from './signals.js';

export type TableStyle = 'case' | 'memory' | 'block';

/** Simulators search a `case` from the top, so a longer one is split by its high address bits. */
const flatCaseBits = 8;
/** Yosys elaborates each initial value slowly, so a longer memory keeps several entries a row. */
const rowAddressBits = 10;
/** Icarus cannot read a much longer literal. */
const maxRowBits = 8192;

/** A table as it stands in a module. */
interface NamedTable extends Table {
  readonly name: string;
  /** The name of a wire of `addressBits` bits. */
  readonly address: string;
  readonly addressBits: number;
}

export interface TableText {
  /** Declares `<name>_q`, the entry at the address of the cycle before. */
  readonly declaration: string[];
  readonly contents: string[];
}

function caseLines({ values, width, name, address, addressBits }: NamedTable): string[] {
  const cases = (low: number, bits: number, start: number, indent: string): string[] => {
    const lines = [`${indent}case (${bits === addressBits ? address : slice(address, low, bits)})`];
    const count = Math.min(2 ** bits, Math.ceil((values.length - start) / 2 ** low));
    for (let item = 0; item < count; item++) {
      const label = `${indent}  ${literal(bits, item)}:`;
      if (low === 0)
        lines.push(`${label} ${name}_q <= ${literal(width, values[start + item] ?? 0)};`);
      else lines.push(label, ...cases(0, low, item * 2 ** low, `${indent}    `));
    }
    if (count < 2 ** bits) lines.push(`${indent}  default: ${name}_q <= ${literal(width, 0)};`);
    return [...lines, `${indent}endcase`];
  };
  const low = addressBits > flatCaseBits ? flatCaseBits : 0;
  return ['  always @(posedge clk_i) begin', ...cases(low, addressBits - low, 0, '    '), '  end'];
}

function rowLiteral({ values, width }: Table, row: number, lanes: number): string {
  let bits = '';
  for (const value of values.subarray(row * lanes, (row + 1) * lanes))
    bits = value.toString(2).padStart(width, '0') + bits;
  return `${lanes * width}'h${BigInt(`0b0${bits}`).toString(16)}`;
}

function memoryText(table: NamedTable, style: TableStyle): TableText {
  const { values, width, name, address, addressBits } = table;
  const laneBits = Math.max(
    0,
    Math.min(addressBits - rowAddressBits, bitLength(Math.floor(maxRowBits / width)) - 1),
  );
  const lanes = 2 ** laneBits;
  const rows = Math.max(2, Math.ceil(values.length / lanes));
  const row = `[${lanes * width - 1}:0]`;
  const memory = `  ${style === 'block' ? '(* rom_style = "block" *) ' : ''}reg ${row} ${name}[0:${rows - 1}];`;
  const contents = Array.from(
    { length: rows },
    (_, at) => `  initial ${name}[${at}] = ${rowLiteral(table, at, lanes)};`,
  );
  if (laneBits === 0) {
    return {
      contents,
      declaration: [
        memory,
        `  reg ${row} ${name}_q;`,
        `  always @(posedge clk_i) ${name}_q <= ${name}[${address}];`,
      ],
    };
  }
  const declaration = [
    `${memory}  // ${lanes} entries a row`,
    `  reg ${row} ${name}_row_q;`,
    `  reg [${laneBits - 1}:0] ${name}_lane_q;`,
    '  always @(posedge clk_i) begin',
    `    ${name}_row_q <= ${name}[${slice(address, laneBits, addressBits - laneBits)}];`,
    `    ${name}_lane_q <= ${slice(address, 0, laneBits)};`,
    '  end',
    `  wire [${width - 1}:0] ${name}_q = ${name}_row_q[${name}_lane_q*${width}+:${width}];`,
  ];
  return { declaration, contents };
}

export function tableText(table: NamedTable, style: TableStyle): TableText {
  if (style !== 'case') return memoryText(table, style);
  return {
    declaration: [`  reg ${declared(unsigned(table.width))} ${table.name}_q;`],
    contents: caseLines(table),
  };
}
