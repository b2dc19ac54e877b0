import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Design, type DesignOptions, resolveBlock, resolveDesign } from '@gatewright/block';
import { outermostModules, requireDistinctModules } from '@gatewright/verilog';
import { FlowError } from '../errors.js';

export interface ProofJob {
  readonly design: Design;
  readonly depth: number;
}

const defaultDepth = 20;
const checkerFolder = fileURLToPath(new URL('../../formal', import.meta.url));

function verilogIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => /\.s?v$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** One job for each proof and parameter set. `top`, `parameters` and `depth` narrow or replace them. */
export function proofJobs(options: DesignOptions, depth: number | undefined): ProofJob[] {
  const block =
    options.block === undefined ? undefined : resolveBlock(options.block, { development: true });
  requireDistinctModules(block?.packages ?? []);
  const root = block?.root;
  const formal = root ? verilogIn(join(root.folder, 'formal')) : [];
  const listed =
    root?.manifest.proofs ??
    outermostModules(formal).map((top) => ({ top, parameters: [{}], depth }));
  const chosen = listed.filter(({ top }) => top === (options.top ?? top));
  const proofs =
    chosen.length === 0 && options.top ? [{ top: options.top, parameters: [{}], depth }] : chosen;
  if (proofs.length === 0) {
    throw new FlowError(
      `${root?.name ?? 'The design'} has nothing to prove: it has no properties in formal/`,
    );
  }
  const includes = [...(block?.includes ?? []), ...(options.includes ?? [])];
  const sources = [
    ...(block?.sources ?? []),
    ...(options.sources ?? []),
    ...formal,
    ...verilogIn(checkerFolder),
  ];
  return proofs.flatMap((proof) =>
    (options.parameters ? [options.parameters] : proof.parameters).map((parameters) => ({
      design: resolveDesign({
        ...options,
        block: undefined,
        sources,
        includes,
        top: proof.top,
        parameters,
      }),
      depth: depth ?? proof.depth ?? defaultDepth,
    })),
  );
}
