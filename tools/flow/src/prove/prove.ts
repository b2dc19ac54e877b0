import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { DesignOptions, Parameters } from '@gatewright/block';
import { atLocation, parameterizedTop } from '@gatewright/verilog';
import type { RunControls } from '@gatewright/yosys';
import { type ProofJob, proofJobs } from './jobs.js';
import { formalModel } from './model.js';
import { claimNever, isSatisfiable } from './sat.js';

export interface ProveOptions extends DesignOptions {
  /** How many cycles to search, and the longest induction to try. The default is 20. */
  readonly depth?: number;
  /** Seconds for each proof. The default is 600. */
  readonly timeout?: number;
  readonly onStart?: (top: string, parameters: Parameters) => void;
}

interface Outcome {
  /**
   * `proved` holds for ever, and `bounded` for `depth` cycles. `vacuous` shows nothing: there is no
   * assertion, nothing meets the assumptions, or a cover is out of reach.
   */
  readonly status: 'proved' | 'bounded' | 'failed' | 'vacuous' | 'timeout';
  readonly message: string;
  /** The VCD file of a counterexample. */
  readonly vcd?: string;
}

export interface ProofResult extends Outcome {
  readonly top: string;
  readonly parameters: Parameters;
  readonly depth: number;
}

function counterexamplePath({ design }: ProofJob): string {
  const variant = createHash('sha256').update(parameterizedTop(design)).digest('hex').slice(0, 6);
  return resolve('build', 'proofs', `${design.top}-${variant}.vcd`);
}

async function runJob(job: ProofJob, controls: RunControls): Promise<Outcome> {
  const { design, depth } = job;
  const vcd = counterexamplePath(job);
  rmSync(vcd, { force: true });
  const model = await formalModel(design, controls);
  const { assertions, covers } = model;
  if (assertions.length === 0) return { status: 'vacuous', message: 'there is no assertion' };

  const verdict = await claimNever(model, assertions, { depth, induction: true }, controls);
  if (verdict.kind === 'counterexample') {
    mkdirSync(dirname(vcd), { recursive: true });
    writeFileSync(vcd, verdict.vcd);
    const lines = verdict.hit.map(({ location }) =>
      atLocation(location, `assertion broken at step ${verdict.steps}`),
    );
    return { status: 'failed', message: lines.join('\n'), vcd };
  }
  if (!(await isSatisfiable(model, depth, controls))) {
    return { status: 'vacuous', message: `nothing satisfies the assumptions for ${depth} cycles` };
  }
  for (const cover of covers) {
    const { kind } = await claimNever(model, [cover], { depth, induction: false }, controls);
    if (kind === 'counterexample') continue;
    return {
      status: 'vacuous',
      message: atLocation(cover.location, `cover not reached in ${depth} cycles`),
    };
  }
  const counts = `assertions: ${assertions.length}, covers reached: ${covers.length}`;
  return { status: verdict.kind === 'always' ? 'proved' : 'bounded', message: counts };
}

/** Runs a package's proofs, or those of the given top module, and yields each result. */
export async function* prove(options: ProveOptions): AsyncGenerator<ProofResult> {
  const { timeout = 600 } = options;
  for (const job of proofJobs(options, options.depth)) {
    const { top, parameters } = job.design;
    options.onStart?.(top, parameters);
    const signal = AbortSignal.timeout(timeout * 1000);
    const outcome = await runJob(job, { signal }).catch((error: unknown): Outcome => {
      if (!signal.aborted) throw error;
      return { status: 'timeout', message: `no verdict within ${timeout} s` };
    });
    yield { top, parameters, depth: job.depth, ...outcome };
  }
}
