import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { RunControls } from '@gatewright/yosys';
import { FlowError } from '../errors.js';
import { type Area, measureArea } from './area.js';
import type { DeviceName } from './boards.js';
import { Circuit } from './clocks/circuit.js';
import { Clocks } from './clocks/clocks.js';
import { checkRates } from './clocks/rates.js';
import type { PathStep } from './critical-path.js';
import { requireFit } from './fit.js';
import { pack, packBitstream } from './nextpnr.js';
import { readPinFile } from './pin-file.js';
import { constrain, type Constraints } from './pins.js';
import { type BuildTarget, type Plan, planBuild } from './plan.js';
import { commonClock, surroundWithRegisters } from './surround.js';
import { synthesize, type Synthesized } from './synthesis.js';
import { routeAndTime, type Routed } from './timing/close.js';
import type { ClockReport, Crossing } from './timing/report.js';

export interface BuildOptions extends BuildTarget {
  /** Stops before placement, which allows designs larger than the chip. */
  readonly synthOnly?: boolean;
  /** For the placer. The default is 1. */
  readonly seed?: number;
  readonly onProgress?: (stage: string) => void;
  readonly signal?: AbortSignal;
}

export interface BuildReport extends Area {
  readonly top: string;
  readonly device: DeviceName;
  /** A logic cell is a LUT, a carry and a flip-flop. */
  readonly logicCells: number;
  /** Of the clock with the least margin. Null if nothing was placed, or nothing is clocked. */
  readonly fmaxMhz: number | null;
  readonly criticalPath: readonly PathStep[];
  /** The one with the least margin is first. There are none if nothing was placed. */
  readonly clocks: readonly ClockReport[];
  readonly crossings: readonly Crossing[];
  /** Added to meet hold times, and not counted in the area. */
  readonly holdLuts: number;
  readonly bitstream: string | null;
  readonly warnings: readonly string[];
}

/** A build that failed once its figures were known. */
export class BuildError extends FlowError {
  readonly report: BuildReport;

  constructor(message: string, report: BuildReport) {
    super(message);
    this.report = report;
  }
}

/** The placer needs a rate to aim at, even where none is required. */
const nominalMhz = 12;

/** nextpnr names a pin that the package lacks, but knows nothing of the user's file. */
function locateBadPin(error: unknown, constraints: Constraints | undefined): never {
  const pin = /does not have a pin named '(.*)'/.exec((error as Error).message)?.[1];
  if (pin === undefined) throw error;
  throw new FlowError(`${constraints?.places.get(pin) ?? ''}the chip's package has no pin ${pin}`);
}

/** The clocks of a bare block with a register on every port. Its clock pins become one. */
function surrounded({ circuit, tree, all }: Clocks, defaultMhz: number): Clocks {
  const module = surroundWithRegisters(circuit.module, new Set(tree.traced));
  const pins = all.flatMap(({ kind, name }) => (kind === 'pin' ? name : []));
  const aliases = new Map([[commonClock, pins.join(' + ') || 'port registers']]);
  return new Clocks(new Circuit(module, aliases), { frequencies: [], defaultMhz });
}

class Build {
  readonly #options: BuildOptions;
  readonly #plan: Plan;
  #synthesized: Synthesized | undefined;

  constructor(options: BuildOptions) {
    this.#options = options;
    this.#plan = planBuild(options);
  }

  async run(seed = 1): Promise<BuildReport> {
    const { design, chip, board, pins, mhz = nominalMhz, out } = this.#plan;
    const { synthOnly } = this.#options;
    // An old bitstream must never pass for the result of a build that failed.
    if (out && !synthOnly) rmSync(out, { force: true });
    const pinFile = pins ? readPinFile(pins) : undefined;

    const synthesized = (this.#synthesized ??= await synthesize(
      design,
      chip.device,
      this.#stage('Synthesizing', /^[\d.]+ Executing (\S+)/m),
    ));
    const { module, warnings } = synthesized;
    const constraints = out
      ? constrain(module, board && { ...board, clockMhz: mhz }, pinFile)
      : undefined;
    const usage = await pack(module, chip, constraints?.pcf, this.#stage('Packing')).catch(
      (error: unknown) => locateBadPin(error, constraints),
    );
    let report: BuildReport = {
      top: design.top,
      device: chip.device,
      ...measureArea(module),
      logicCells: usage.ICESTORM_LC?.used ?? 0,
      fmaxMhz: null,
      criticalPath: [],
      clocks: [],
      crossings: [],
      holdLuts: 0,
      bitstream: null,
      warnings,
    };
    const frequencies = constraints?.frequencies ?? [];
    const findClocks = (): Clocks =>
      new Clocks(new Circuit(module), { frequencies, defaultMhz: mhz });
    // A fault in the pin file is one even where nothing is timed.
    if (synthOnly && pinFile?.frequencies.length) findClocks();
    if (synthOnly) return report;

    try {
      requireFit(usage, chip, design.top);
      if (constraints?.missingPins) throw constraints.missingPins;
      const found = findClocks();
      const clockHz = out ? synthesized.clockHz : undefined;
      const doubts = checkRates(this.#plan, found, frequencies, clockHz);
      const routed = await this.#route(found, constraints?.pcf, seed);
      const { clocks, crossings, holdLuts, misses } = routed;
      report = {
        ...report,
        fmaxMhz: clocks[0]?.fmaxMhz ?? null,
        criticalPath: clocks[0]?.criticalPath ?? [],
        clocks,
        crossings,
        holdLuts,
        warnings: [...warnings, ...doubts, ...routed.warnings],
      };
      if (misses.length > 0)
        throw new FlowError(misses.map((miss) => `${design.top} misses timing ${miss}`).join('\n'));
      if (out) await this.#writeBitstream(routed.layout, out);
      return { ...report, bitstream: out ?? null };
    } catch (error) {
      throw error instanceof FlowError ? new BuildError(error.message, report) : error;
    }
  }

  /** Announces a stage. What `detail` captures in the tool's log is reported as it comes. */
  #stage(name: string, detail?: RegExp): RunControls {
    const { onProgress, signal } = this.#options;
    onProgress?.(name);
    const onLog = (log: string): void => {
      const found = detail?.exec(log)?.slice(1).find(Boolean);
      if (found) onProgress?.(`${name}: ${found}`);
    };
    return { onLog, signal };
  }

  async #route(found: Clocks, pcf: string | undefined, seed: number): Promise<Routed> {
    const { design, chip, mhz, out } = this.#plan;
    const defaultMhz = mhz ?? nominalMhz;
    const clocks = out ? found : surrounded(found, defaultMhz);
    const stage = this.#stage('Placing and routing', /iteration (#\d+)|\| +(\d+)\| +[\d.]+ /);
    const options = { ...stage, seed, mhz: defaultMhz, pcf, isRequired: mhz !== undefined };
    return routeAndTime(clocks, chip, options).catch(async (error: unknown) => {
      // The block alone is known to fit, but the added registers may be what is too much.
      if (!out && error instanceof FlowError) {
        const usage = await pack(clocks.circuit.module, chip, pcf, stage);
        requireFit(usage, chip, `With registers on its ports, ${design.top}`);
      }
      throw error;
    });
  }

  async #writeBitstream(layout: string, out: string): Promise<void> {
    const bitstream = await packBitstream(layout, this.#stage('Writing the bitstream'));
    mkdirSync(dirname(out), { recursive: true });
    const partial = `${out}.${process.pid}.partial`;
    writeFileSync(partial, bitstream);
    renameSync(partial, out);
  }
}

/** Takes a design to an iCE40 bitstream, or measures it. The same seed gives the same result. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  return new Build(options).run(options.seed);
}

/** What `build` gives for each of several seeds, with one synthesis for all. */
export async function buildSeeds(
  options: Omit<BuildOptions, 'seed'>,
  seeds: readonly number[],
): Promise<BuildReport[]> {
  const shared = new Build(options);
  const reports: BuildReport[] = [];
  for (const seed of seeds) reports.push(await shared.run(seed));
  return reports;
}
