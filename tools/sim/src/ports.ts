import { inspect } from 'node:util';
import { didYouMean } from '@gatewright/block';
import { UsageError } from './errors.js';

export interface PortInfo {
  readonly name: string;
  readonly direction: 'input' | 'output' | 'inout';
  readonly width: number;
  readonly signed: boolean;
}

/**
 * Every back end exchanges ports as two arrays of 32-bit words, least significant first. An inout
 * is in both, and its input words are followed by one that enables the driver.
 */
export interface Port extends PortInfo {
  readonly words: number;
  readonly inputOffset: number;
  readonly outputOffset: number;
}

export interface PortLayout {
  readonly ports: readonly Port[];
  readonly inputWords: number;
  readonly outputWords: number;
}

export type PortValue = number | bigint | boolean;

export function wordCount(width: number): number {
  return Math.ceil(width / 32);
}

export function layOutPorts(infos: readonly PortInfo[]): PortLayout {
  let inputWords = 0;
  let outputWords = 0;
  const ports = infos.map(({ name, direction, width, signed }): Port => {
    const words = wordCount(width);
    const offsets = { inputOffset: inputWords, outputOffset: outputWords };
    if (direction !== 'output') inputWords += direction === 'inout' ? words + 1 : words;
    if (direction !== 'input') outputWords += words;
    return { name, direction, width, signed, words, ...offsets };
  });
  // Neither Verilog nor the wire protocol has an empty vector.
  return { ports, inputWords: Math.max(inputWords, 1), outputWords: Math.max(outputWords, 1) };
}

export function findPort(top: string, ports: readonly Port[], name: string): Port {
  const found = ports.find((port) => port.name === name);
  if (found) return found;
  if (typeof name !== 'string')
    throw new UsageError(`A port goes by its name, not by ${inspect(name)}`);
  const names = ports.map((port) => port.name);
  throw new UsageError(`${top} has no port "${name}".${didYouMean(name, names)}`);
}

/** Making a bigint is a call into the runtime, and most ports hold small values. */
const smallValues = Array.from({ length: 256 }, (_, value) => BigInt(value));

export function readWords(words: Uint32Array, offset: number, count: number): bigint {
  const highest = words[offset + count - 1] ?? 0;
  let value = (highest < 256 ? smallValues[highest] : undefined) ?? BigInt(highest);
  for (let index = offset + count - 2; index >= offset; index--) {
    value = (value << 32n) | BigInt(words[index] ?? 0);
  }
  return value;
}

export function writeWords(words: Uint32Array, offset: number, count: number, value: bigint): void {
  for (let index = 0, rest = value; index < count; index++, rest >>= 32n) {
    words[offset + index] = Number(BigInt.asUintN(32, rest));
  }
}

/** Checks that a port can hold a value exactly, and returns the value as an integer. */
export function fitToPort(port: PortInfo, value: unknown): bigint {
  if (typeof value === 'number' && !Number.isSafeInteger(value)) {
    const advice = Number.isInteger(value) ? 'is not exact; use a bigint' : 'is not an integer';
    throw new UsageError(`${value} for ${port.name} ${advice}`);
  }
  if (typeof value !== 'number' && typeof value !== 'bigint' && typeof value !== 'boolean') {
    const given = value === null ? 'null' : typeof value;
    throw new UsageError(`${port.name} takes a number, bigint or boolean, not ${given}`);
  }
  const { name, width, signed } = port;
  // A signed single bit is -1 when it is set.
  const integer = value === true && signed && width === 1 ? -1n : BigInt(value);
  if (integer === (signed ? BigInt.asIntN(width, integer) : BigInt.asUintN(width, integer))) {
    return integer;
  }
  const limit = 1n << BigInt(signed ? width - 1 : width);
  throw new UsageError(
    `${integer} does not fit ${name}, which is ${width} ${width === 1 ? 'bit' : 'bits'} wide and ` +
      `${signed ? 'signed' : 'unsigned'} (${signed ? -limit : 0} to ${limit - 1n})`,
  );
}
