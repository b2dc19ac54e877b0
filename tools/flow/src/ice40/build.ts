import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { NetlistModule, RunControls } from '@gatewright/yosys';
import { FlowError } from '../errors.js';
import { type Area, measureArea } from './area.js';
import type { DeviceName } from './boards.js';
import type { PathStep } from './critical-path.js';
import { requireFit } from './fit.js';
import { type ClockTiming, pack, packBitstream, placeAndRoute } from './nextpnr.js';
import { constrain, type Constraints } from './pins.js';
import { type BuildTarget, type Plan, planBuild } from './plan.js';
import { surroundWithRegisters } from './surround.js';
import { synthesize } from './synthesis.js';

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

class Build {
  readonly #options: BuildOptions;
  readonly #plan: Plan;

  constructor(options: BuildOptions) {
    this.#options = options;
    this.#plan = planBuild(options);
  }

  async run(): Promise<BuildReport> {
    const { design, chip, board, pinFile, mhz = nominalMhz, out } = this.#plan;
    const { synthOnly } = this.#options;
    // An old bitstream must never pass for the result of a build that failed.
    if (out && !synthOnly) rmSync(out, { force: true });

    const { module, warnings } = await synthesize(
      design,
      chip.device,
      this.#stage('Synthesizing', /^[\d.]+ Executing (\S+)/m),
    );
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
      bitstream: null,
      warnings,
    };
    if (synthOnly) return report;

    try {
      requireFit(usage, chip, design.top);
      if (constraints?.missingPins) throw constraints.missingPins;
      const { slowest, layout } = await this.#route(module, constraints?.pcf);
      const fmaxMhz = slowest ? Math.floor(slowest.achievedMhz * 100) / 100 : null;
      report = { ...report, fmaxMhz, criticalPath: slowest?.criticalPath ?? [] };
      this.#requireTiming(slowest);
      if (out) await this.#writeBitstream(layout, out);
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

  async #route(
    block: NetlistModule,
    pcf: string | undefined,
  ): Promise<{ slowest: ClockTiming | undefined; layout: string }> {
    const { design, chip, mhz = nominalMhz, out } = this.#plan;
    const module = out ? block : surroundWithRegisters(block);
    const stage = this.#stage('Placing and routing', /iteration (#\d+)|\| +(\d+)\| +[\d.]+ /);
    const options = { ...stage, seed: this.#options.seed ?? 1, mhz, pcf };
    const { clocks, layout } = await placeAndRoute(module, chip, options).catch(
      async (error: unknown) => {
        // The block alone is known to fit, but the added registers may be what is too much.
        if (!out && error instanceof FlowError) {
          requireFit(
            await pack(module, chip, pcf, stage),
            chip,
            `With registers on its ports, ${design.top}`,
          );
        }
        throw error;
      },
    );
    const margin = ({ achievedMhz, requiredMhz }: ClockTiming): number => achievedMhz / requiredMhz;
    return { slowest: clocks.toSorted((a, b) => margin(a) - margin(b))[0], layout };
  }

  #requireTiming(slowest: ClockTiming | undefined): void {
    if (!slowest || this.#plan.mhz === undefined || slowest.achievedMhz >= slowest.requiredMhz)
      return;
    const [achieved, required] = [slowest.achievedMhz.toFixed(2), slowest.requiredMhz.toFixed(2)];
    const clock = this.#plan.out ? ` on ${slowest.clock}` : '';
    throw new FlowError(
      `${this.#plan.design.top} misses timing${clock}: it reaches ${achieved} MHz, and needs ${required} MHz`,
    );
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
  return new Build(options).run();
}
