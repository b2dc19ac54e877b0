import type { NetlistModule } from '@gatewright/verilog';
import { FlowError } from '../errors.js';
import type { Board } from './boards.js';
import { bitNames } from './net-names.js';
import type { Frequency, PinFile, PinLine } from './pin-file.js';

/** One bit of a port, named as nextpnr names it. */
interface PortBit {
  readonly name: string;
  readonly isOutput: boolean;
}

function portBits({ ports }: NetlistModule): PortBit[] {
  return Object.entries(ports).flatMap(([port, details]) =>
    bitNames(port, details).map((name) => ({ name, isOutput: details.direction === 'output' })),
  );
}

/** `LED_o[2]` is the board's `led[2]`, and `btn_ni` its `btn_n`. */
function signalName(port: string): string {
  return port.toLowerCase().replace(/^[io]_|_(?:i|o|io)(?=\[|$)|(?<=_n)[io](?=\[|$)/g, '');
}

/** The line for a port bit. Letter case counts only where it tells two ports apart. */
function lineFor(name: string, bits: readonly PortBit[], file: PinFile): PinLine | undefined {
  const lower = (text: string): string => text.toLowerCase();
  const hasTwin = bits.some((other) => other.name !== name && lower(other.name) === lower(name));
  const fold = hasTwin ? String : lower;
  const [first, ...others] = file.pins.filter(({ port }) =>
    [name, `${name}[0]`].map(fold).includes(fold(port)),
  );
  const conflict = others.find(({ pin }) => lower(pin) !== lower(first?.pin ?? ''));
  if (conflict)
    throw new FlowError(`${conflict.place}: ${name} already has a pin, from ${first?.place ?? ''}`);
  return first;
}

function noPinError(
  names: readonly string[],
  board: Board | undefined,
  file: PinFile | undefined,
): FlowError {
  const signals = Object.keys(board?.signals ?? {}).join(' ');
  const advice = file
    ? 'Add a set_io line for each to the pin file.'
    : `Give a pin file with --pins, or name ports after the board's signals:\n  ${signals}`;
  return new FlowError(`No pin for ${names.join(', ')}. ${advice}`);
}

export interface Constraints {
  readonly pcf: string;
  /** The file's, and then the board's own clock if the design has a port on it. */
  readonly frequencies: readonly Frequency[];
  /** Where each package pin was asked for. */
  readonly places: ReadonlyMap<string, string>;
  /** Set if some port has no pin, which only matters once the design is placed. */
  readonly missingPins: FlowError | undefined;
}

/** Gives every port a pin: from the file if there is one, else by the board's names. */
export function constrain(
  module: NetlistModule,
  board: Board | undefined,
  file: PinFile | undefined,
): Constraints {
  const bits = portBits(module);
  const signals = new Map(Object.entries(board?.signals ?? {}));
  const frequencies = [...(file?.frequencies ?? [])];
  const owners = new Map<string, string>();
  const places = new Map<string, string>();
  const lines: string[] = [];
  const unpinned: string[] = [];
  for (const { name, isOutput } of bits) {
    const line = file && lineFor(name, bits, file);
    const pin = file
      ? line && (signals.get(line.pin.toLowerCase()) ?? line.pin.toUpperCase())
      : signals.get(signalName(name));
    if (pin === undefined) {
      unpinned.push(name);
      continue;
    }
    const place = line ? `${line.place}: ` : '';
    const owner = owners.get(pin);
    if (owner) throw new FlowError(`${place}${name} and ${owner} are both on pin ${pin}`);
    const driven = board?.driven.find((signal) => signals.get(signal) === pin);
    if (driven && isOutput) {
      throw new FlowError(
        `${place}${name} is an output, but the board drives pin ${pin} (${driven})`,
      );
    }
    if (board && driven === 'clk') frequencies.push({ net: name, mhz: board.clockMhz });
    owners.set(pin, name);
    places.set(pin, place);
    lines.push(['set_io', ...(line?.flags ?? []), name, pin].join(' '));
  }
  // nextpnr aims at the last rate that it reads for a net.
  for (const { net, mhz } of frequencies.toReversed()) lines.push(`set_frequency ${net} ${mhz}`);
  const missingPins = unpinned.length > 0 ? noPinError(unpinned, board, file) : undefined;
  return { pcf: `${lines.join('\n')}\n`, frequencies, places, missingPins };
}
