import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GatewrightError } from './errors.js';
import type { BlockReference } from './locate.js';
import { resolveBlock } from './resolve.js';
import { identifierPattern } from './identifier.js';

/** A string is a Verilog string; a number with a fraction is a real. */
export type ParameterValue = number | bigint | boolean | string;
export type Parameters = Readonly<Record<string, ParameterValue>>;

/** How users name a design: a block, Verilog files, or files on top of a block. */
export interface DesignOptions<Ports = unknown> {
  readonly block?: BlockReference<Ports>;
  readonly sources?: readonly (string | URL)[];
  /** The top module. A block has its own, which this replaces. */
  readonly top?: string;
  readonly parameters?: Parameters;
  /** Folders searched by `` `include ``. */
  readonly includes?: readonly (string | URL)[];
  /** Macros. A string is Verilog text, on one line; `false` leaves the macro undefined. */
  readonly defines?: Parameters;
}

/** Everything that a compiler needs, checked, with absolute paths. */
export interface Design {
  readonly top: string;
  readonly sources: readonly string[];
  readonly includes: readonly string[];
  readonly parameters: Parameters;
  readonly defines: Parameters;
}

function requireIdentifier(name: string, role: string): void {
  if (!identifierPattern.test(name)) {
    throw new GatewrightError(`The ${role} ${JSON.stringify(name)} is not a Verilog identifier`);
  }
}

function existingPath(location: string | URL, kind: 'source file' | 'include folder'): string {
  const path = resolve(location instanceof URL ? fileURLToPath(location) : location);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (kind === 'source file' ? stats?.isFile() : stats?.isDirectory()) return path;
  throw new GatewrightError(`There is no ${kind} ${path}`);
}

export function resolveDesign(options: DesignOptions): Design {
  const { sources = [], includes = [], parameters = {}, defines = {} } = options;
  const block = options.block === undefined ? undefined : resolveBlock(options.block);
  const top = options.top ?? block?.top;
  if (top === undefined || (!block && sources.length === 0)) {
    throw new GatewrightError('A design needs `block`, or both `sources` and `top`');
  }
  requireIdentifier(top, 'top module');
  for (const name of Object.keys(parameters)) requireIdentifier(name, 'parameter');
  for (const name of Object.keys(defines)) requireIdentifier(name, 'define');
  const ownSources = sources.map((path) => existingPath(path, 'source file'));
  const ownIncludes = includes.map((path) => existingPath(path, 'include folder'));
  return {
    top,
    sources: [...new Set([...(block?.sources ?? []), ...ownSources])],
    includes: [...new Set([...(block?.includes ?? []), ...ownIncludes])],
    parameters,
    defines,
  };
}
