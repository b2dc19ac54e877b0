import { join, resolve } from 'node:path';
import { type Design, type DesignOptions, didYouMean, resolveBlock } from '@gatewright/block';
import { checkedDesign } from '@gatewright/verilog';
import { FlowError } from '../errors.js';
import { type Board, type BoardName, boards, type DeviceName, devices } from './boards.js';
import type { Chip } from './nextpnr.js';

export interface BuildTarget extends DesignOptions {
  /** Builds a bitstream for a known board. */
  readonly board?: BoardName;
  /** With `pins`, builds a bitstream for any board with this chip. Alone, measures a bare block. */
  readonly device?: DeviceName;
  /** The chip's package, if it is not ct256 or sg48. */
  readonly package?: string;
  /** A PCF file. */
  readonly pins?: string;
  /** The clock rate that the design must reach. A board's own is the default. */
  readonly mhz?: number;
  /** Where the bitstream goes. The default is `build/<top>-<board>.bin`. */
  readonly out?: string;
}

export interface Plan {
  readonly design: Design;
  readonly chip: Chip;
  readonly board: Board | undefined;
  /** The path of a PCF file. */
  readonly pins: string | undefined;
  readonly mhz: number | undefined;
  /** Undefined when a bare block is measured. */
  readonly out: string | undefined;
}

function lookUp<Value>(table: Record<string, Value>, name: string, kind: string): Value {
  const known = Object.keys(table);
  if (known.includes(name)) return table[name] as Value;
  throw new FlowError(
    `There is no ${kind} "${name}"; there are ${known.join(', ')}.${didYouMean(name, known)}`,
  );
}

/** Combines the request with what the package's manifest says of the board. */
export function planBuild(target: BuildTarget): Plan {
  const board = target.board && lookUp<Board>(boards, target.board, 'board');
  const device = board?.device ?? target.device;
  if (!device || (board && target.device)) throw new FlowError('Name either a board or a device');
  const chip = { device, package: target.package ?? lookUp(devices, device, 'device').package };

  const root = target.block === undefined ? undefined : resolveBlock(target.block).root;
  for (const name of Object.keys(root?.manifest.boards ?? {})) lookUp(boards, name, 'board');
  const listed = target.board && root?.manifest.boards[target.board];
  // The manifest's parameters and pins are for its own top module.
  const isOwnTop = !target.top || target.top === (listed?.top ?? root?.manifest.top);
  const setup = isOwnTop ? listed : undefined;
  const design = checkedDesign({
    ...target,
    top: target.top ?? setup?.top,
    parameters: { ...setup?.parameters, ...target.parameters },
  });

  const pins = target.pins ?? (root && setup?.pins && join(root.folder, setup.pins));
  const mhz = target.mhz ?? board?.clockMhz;
  if (pins && mhz === undefined)
    throw new FlowError("With a pin file and no board, give the clock's rate in --mhz");
  if (target.out && !board && !pins) throw new FlowError('A bitstream needs a board or a pin file');
  if (target.out && !target.out.endsWith('.bin'))
    throw new FlowError(`${target.out} must end in .bin`);
  const out = resolve(target.out ?? join('build', `${design.top}-${target.board ?? device}.bin`));
  return {
    design,
    chip,
    board,
    pins,
    mhz,
    out: board || pins ? out : undefined,
  };
}
