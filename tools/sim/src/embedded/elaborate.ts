import { readFileSync } from 'node:fs';
import { codeOnly, type Design } from '@gatewright/block';
import {
  type Attributes,
  CompileError,
  type FileStamps,
  inEitherDialect,
  type NetlistModule,
  readNetlist,
  releaseHierarchy,
  runYosys,
  type SourceLocation,
  type YosysRun,
} from '@gatewright/yosys';
import { type Adaptation, adaptForSimulation } from './adapt.js';
import type { Elaborated } from './circuit.js';
import { type ToleratedDelay, toleratedDelays } from './delays.js';
import { clearedRanges } from './initial-memories.js';
import { blameSimulationOnlyCode, requireFaithful } from './refusals.js';

export interface Elaboration extends Elaborated {
  readonly stamps: FileStamps;
  readonly delays: readonly ToleratedDelay[];
}

const loopVariable = /\bfor\s*\(\s*(\w+)\s*=/g;
/** An item of a plain `case` with X or Z digits, which no two-state value matches. */
const unknownCaseItem =
  /\bcase\b(?:(?!\b(?:endcase|case[xz])\b)[^])*?'[bho][\da-f_]*[xz?][\w?]*\s*[:,]/i;

/** `proc` takes such an item for a wildcard, and removes the later ones that it would cover. */
const procKeepingCases = 'clean prune init arst rom mux dlatch dff memwr clean'
  .split(' ')
  .map((pass) => `proc_${pass}`);

/** No pass here may assume anything of an undefined value, or a missing reset would be hidden. */
function loweringCommands(design: Design, internals: boolean): string[] {
  const code = design.sources.map((file) => codeOnly(readFileSync(file, 'latin1'))).join('\n');
  const loopVariables = new Set(Array.from(code.matchAll(loopVariable), ([, name = '']) => name));
  return [
    'dump -o gw_modules.il -n *',
    ...(unknownCaseItem.test(code) ? procKeepingCases : ['proc -noopt']),
    // Named signals stay, used or not, so that waveforms have them.
    'setattr -set keep 1 w:* w:*$* %d',
    // Blocks often share a loop variable. Its several drivers are harmless if nothing reads it.
    ...Array.from(loopVariables, (name) => `setattr -unset keep w:${name}`),
    // This would also remove a memory that only `peek` reads.
    ...(internals ? [] : ['opt_clean']),
    ...releaseHierarchy,
    'flatten -wb -noscopeinfo',
    // A vector may feed its own other bits. That is no loop once its cells are split into gates.
    'scc -select',
    'techmap',
    'select -clear',
    'write_json',
    // Only for its warnings of nets with several drivers.
    ...(internals ? ['opt_clean'] : []),
  ];
}

/** Yosys may reject what was adapted for it; each such place is then left as it was written. */
async function runAdapted(
  design: Design,
  commands: readonly string[],
  adaptation: Omit<Adaptation, 'keepLines'>,
): Promise<YosysRun> {
  const kept = new Map<string, Set<number>>();
  return inEitherDialect(design, async (dialect) => {
    for (;;) {
      try {
        const rewrite = (text: string, file: string): string =>
          adaptForSimulation(text, { keepLines: kept.get(file) ?? new Set(), ...adaptation });
        return await runYosys({ design, dialect, purpose: 'simulation', commands, rewrite });
      } catch (error) {
        if (!(error instanceof CompileError) || !error.location) throw error;
        const { file, line } = error.location;
        const lines = kept.get(file) ?? new Set();
        const text = readFileSync(file, 'utf8').split('\n')[line - 1] ?? '';
        if (lines.has(line) || !/\$(?:fatal|error|warning|info)\b/.test(text)) throw error;
        kept.set(file, lines.add(line));
      }
    }
  });
}

/** Obeys `translate_off` only if Yosys cannot read the design otherwise. */
async function runForSimulation(
  design: Design,
  commands: readonly string[],
  unroll: boolean,
): Promise<YosysRun> {
  try {
    return await runAdapted(design, commands, { translateOff: false, unroll });
  } catch (error) {
    const hides = (file: string): boolean => readFileSync(file, 'utf8').includes('translate_off');
    if (!(error instanceof CompileError) || !design.sources.some(hides)) throw error;
    return runAdapted(design, commands, { translateOff: true, unroll });
  }
}

/** Removes the registers of shared loop variables, which nothing reads and a constant overrides. */
function withoutOverridden(netlist: NetlistModule): NetlistModule {
  const cells = Object.entries(netlist.cells).filter(
    ([, { connections }]) => connections.Q?.some((bit) => typeof bit === 'number') ?? true,
  );
  return { ...netlist, cells: Object.fromEntries(cells) };
}

/** Replaces each `src` attribute with an index into the returned list of real places. */
function resolvePlaces({ sandbox }: YosysRun, netlist: NetlistModule): SourceLocation[] {
  const places: SourceLocation[] = [];
  const indices = new Map<string | undefined, string>();
  const items = [netlist.cells, netlist.netnames, netlist.memories ?? {}].flatMap(
    (group: Record<string, { attributes: Attributes }>) => Object.values(group),
  );
  for (const item of items) {
    const { src, init } = item.attributes;
    if (!indices.has(src)) {
      const location = src
        ?.split('|')
        .map((place) => sandbox.locate(place))
        .find((place) => place && place.line > 0);
      indices.set(src, location ? String(places.push(location) - 1) : '');
    }
    item.attributes = { src: indices.get(src) || undefined, init };
  }
  return places;
}

/** Has Yosys turn a design into one flat module of word-wide cells. */
export async function elaborate(
  design: Design,
  internals: boolean,
  unroll = false,
): Promise<Elaboration> {
  const run = await runForSimulation(design, loweringCommands(design, internals), unroll).catch(
    blameSimulationOnlyCode,
  );
  const netlist = readNetlist(run.stdout, design.top);
  if (!unroll && clearedRanges(netlist).includes(undefined)) {
    return elaborate(design, internals, true);
  }
  requireFaithful(run, netlist);
  const delays = toleratedDelays(run);
  return {
    netlist: internals ? withoutOverridden(netlist) : netlist,
    places: resolvePlaces(run, netlist),
    stamps: run.sandbox.stamps,
    delays,
  };
}
