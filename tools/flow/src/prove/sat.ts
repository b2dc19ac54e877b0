import { outputText, type RunControls, runScript } from '@gatewright/yosys';
import { FlowError } from '../errors.js';
import type { FormalModel, Property } from './model.js';

/** What became of the claim that some properties' nets are never 1. */
export type Verdict =
  | { readonly kind: 'always' | 'bounded' }
  | {
      readonly kind: 'counterexample';
      readonly steps: number;
      readonly hit: readonly Property[];
      readonly vcd: string;
    };

async function sat(
  model: FormalModel,
  flags: string,
  controls: RunControls,
): Promise<{ log: string; vcd: string }> {
  const { ok, log, files, stdout } = await runScript(
    [
      'read_json model.json',
      'opt_merge',
      'opt_clean',
      `tee -q -o sat.log sat -set-assumes ${flags}`,
    ],
    { 'model.json': JSON.stringify({ modules: { top: model.module } }) },
    controls,
  );
  if (!ok)
    throw new FlowError(
      `The prover failed: ${/ERROR: (.*)/.exec(log)?.[1] ?? log + stdout.toString()}`,
    );
  return { log: outputText(files, 'sat.log'), vcd: outputText(files, 'trace.vcd') };
}

/** Whether any behaviour of this many cycles meets the assumptions. */
export async function isSatisfiable(
  model: FormalModel,
  depth: number,
  controls: RunControls,
): Promise<boolean> {
  const { log } = await sat(model, `-seq ${depth}`, controls);
  return log.includes('SAT solving finished - model found');
}

/** Searches up to `depth` cycles from the start, and with `induction` tries to prove the rest. */
export async function claimNever(
  model: FormalModel,
  properties: readonly Property[],
  { depth, induction }: { depth: number; induction: boolean },
  controls: RunControls,
): Promise<Verdict> {
  const claims = properties.map(({ net }) => `-prove ${net} 0`).join(' ');
  const method = induction
    ? '-tempinduct -show-public -dump_vcd trace.vcd'
    : '-tempinduct-baseonly';
  const { log, vcd } = await sat(model, `${method} -maxsteps ${depth} ${claims}`, controls);
  if (log.includes('Induction step proven: SUCCESS')) return { kind: 'always' };
  const [search = '', trace] = log.split('model found for base case: FAIL');
  if (trace === undefined) {
    if (log.includes('Reached maximum number of time steps')) return { kind: 'bounded' };
    throw new FlowError(`The prover gave no verdict:\n${log.slice(-1000)}`);
  }
  const steps = Number([...search.matchAll(/\[base case (\d+)\]/g)].at(-1)?.[1]);
  const hit = properties.filter(({ net }) =>
    new RegExp(`^ +${steps} \\\\${net} +1 `, 'm').test(trace),
  );
  return { kind: 'counterexample', steps, hit, vcd };
}
