import type { Design } from '@gatewright/block';
import type { FileStamps } from '@gatewright/yosys';
import type { Problem } from './errors.js';
import { comesAfter, oldSourcesAmong } from './quirks/old-keywords.js';
import { interfaceWrapper } from './quirks/top-interfaces.js';
import { type Diagnostic, errorsAmong } from './slang/diagnostics.js';
import { checkParameters } from './slang/parameters.js';
import { runSlang, type SlangJob, type SlangResult } from './slang/run-slang.js';
import type { Instance } from './tree/nodes.js';
import { Tree } from './tree/tree.js';

export interface Elaboration {
  /** There is none after an error. */
  readonly tree: Tree | undefined;
  readonly errors: readonly Problem[];
  readonly diagnostics: readonly Diagnostic[];
  /** Every file that was read, or looked for. */
  readonly stamps: FileStamps;
}

async function inItsDialect(job: SlangJob): Promise<{ job: SlangJob; result: SlangResult }> {
  const { design } = job;
  const first = { job, result: await runSlang(job) };
  const errors = errorsAmong(design, first.result.diagnostics);
  const oldSources = oldSourcesAmong(design, errors);
  if (oldSources.length === 0) return first;
  const second = { job: { ...job, oldSources }, result: await runSlang({ ...job, oldSources }) };
  const left = errorsAmong(design, second.result.diagnostics);
  return left.length === 0 ||
    (left.length <= errors.length && comesAfter(design, left[0], errors[0]))
    ? second
    : first;
}

function topOf({ top }: Design, { root }: SlangResult): Instance | undefined {
  return root?.members?.find(
    (member): member is Instance => member.kind === 'Instance' && member.name === top,
  );
}

/** Has slang preprocess, parse and elaborate a design with its parameters. */
export async function elaborate(given: SlangJob): Promise<Elaboration> {
  const { design } = given;
  const { job, result: plain } = await inItsDialect(given);
  const top = topOf(design, plain);
  const hasSyntaxError = plain.diagnostics.some(
    ({ severity, message }) => severity === 'error' && message.startsWith('expected'),
  );
  if (top && !hasSyntaxError) checkParameters(design, top);
  const wrapper = top && interfaceWrapper(design, top);
  const { root, diagnostics, stamps } = wrapper ? await runSlang({ ...job, wrapper }) : plain;
  const errors = errorsAmong(design, diagnostics);
  const tree = root && errors.length === 0 ? new Tree(root, design.top, wrapper?.name) : undefined;
  return { tree, errors, diagnostics, stamps };
}
