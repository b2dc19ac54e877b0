import { type Design, GatewrightError, type ParameterValue } from '@gatewright/block';
import { ParameterError } from './errors.js';

function stringLiteral(text: string): string {
  const escaped = Array.from(new TextEncoder().encode(text), (byte) => {
    const character = String.fromCharCode(byte);
    // Anything that a preprocessor could take for syntax is written as an octal escape.
    return /[\w .,:+/-]/.test(character) ? character : `\\${byte.toString(8).padStart(3, '0')}`;
  });
  return `"${escaped.join('')}"`;
}

/** Behaves as the same number typed in Verilog would, but is never cut to 32 bits. */
function integerLiteral(value: bigint): string {
  if (value >= 0n && value < 2n ** 31n) return String(value);
  if (value > 0n) return `${value.toString(2).length}'h${value.toString(16)}`;
  const width = Math.max(32, (~value).toString(2).length + 1);
  return `${width}'sh${BigInt.asUintN(width, value).toString(16)}`;
}

/** The integer that a value stands for; undefined for strings and reals. */
export function integerValue(value: ParameterValue): bigint | undefined {
  if (typeof value === 'string') return undefined;
  return typeof value !== 'number' || Number.isSafeInteger(value) ? BigInt(value) : undefined;
}

/** Writes a value as Verilog that can only ever be that value. */
export function literal(name: string, value: ParameterValue): string {
  if (!['number', 'bigint', 'boolean', 'string'].includes(typeof value)) {
    throw new ParameterError(`${name} must be a number, bigint, boolean or string`);
  }
  if (typeof value === 'string') return stringLiteral(value);
  const integer = integerValue(value);
  if (integer !== undefined) return integerLiteral(integer);
  if (Number.isFinite(value) && !Number.isInteger(value)) return String(value);
  throw new ParameterError(`${name} = ${String(value)} is not exact as a number; use a bigint`);
}

/** An escaped identifier is valid for any name, keywords included. */
export function escapedName(name: string): string {
  return `\\${name} `;
}

/** The start of an instantiation of the top module: `name #(.WIDTH(8))`. */
export function parameterizedTop({ top, parameters }: Design): string {
  const overrides = Object.entries(parameters).map(
    ([name, value]) => `.${escapedName(name)}(${literal(name, value)})`,
  );
  return escapedName(top) + (overrides.length > 0 ? `#(${overrides.join(', ')})` : '');
}

/** The design's macros, as a file to compile first. */
export function defineLines({ defines }: Design): string {
  return Object.entries(defines)
    .filter(([, value]) => value !== false)
    .map(([name, value]) => {
      const text = typeof value === 'string' ? value : literal(name, value);
      if (/[\r\n]|\\\s*$/.test(text)) {
        throw new GatewrightError(`The value of define ${name} must be a single line`);
      }
      return `\`define ${name} ${text}\n`;
    })
    .join('');
}
