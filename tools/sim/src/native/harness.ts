import type { Design } from '@gatewright/block';
import { escapedName, parameterizedTop } from '@gatewright/verilog';
import type { Port, PortLayout } from '../ports.js';

// The Verilog around the design that Icarus and Verilator share. Port n is the net gw_port_n.

export function netOf(index: number): string {
  return `gw_port_${index}`;
}

/** What drives an input or an inout, from the vector `gw_inputs`. */
export function drivenValue({ direction, inputOffset, width, words }: Port): string {
  const value = `gw_inputs[${32 * inputOffset} +: ${width}]`;
  if (direction === 'input') return value;
  return `gw_inputs[${32 * (inputOffset + words)}] ? ${value} : {${width}{1'bz}}`;
}

/** The outputs as one concatenation, each padded to whole words. */
export function packedOutputs({ ports }: PortLayout): string {
  const parts = ports.flatMap(({ direction, width, words }, index) => {
    const padding = 32 * words - width;
    if (direction === 'input') return [];
    return padding > 0 ? [netOf(index), `${padding}'d0`] : [netOf(index)];
  });
  return parts.length > 0 ? `{${parts.reverse().join(', ')}}` : '0';
}

export function instantiation(design: Design, ports: readonly Port[]): string {
  const connections = ports.map(({ name }, index) => `.${escapedName(name)}(${netOf(index)})`);
  return `${parameterizedTop(design)} dut (${connections.join(', ')});`;
}

/** Makes `%t` print nanoseconds, whatever the precision of the harness. */
export const timeFormat = '$timeformat(-9, 0, "", 20);';
