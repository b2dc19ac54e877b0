import { readFileSync } from 'node:fs';
import { codeOnly, type Design } from '@gatewright/block';
import {
  type Attributes,
  CompileError,
  type FileStamps,
  inEitherDialect,
  type NetlistModule,
  outputText,
  readNetlist,
  runYosys,
  type SourceLocation,
  type YosysRun,
  releaseHierarchy,
} from '@gatewright/yosys';
import { UnsupportedError } from '../errors.js';
import type { Elaborated } from './circuit.js';
import { findDelays, longestTimeUnit, type ToleratedDelay } from './delays.js';
import { clearedRanges } from './initial-memories.js';
import { type Adaptation, adaptForSimulation } from './system-tasks.js';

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

async function runForSimulation(
  design: Design,
  commands: readonly string[],
  unroll: boolean,
): Promise<YosysRun> {
  try {
    return await runAdapted(design, commands, { translateOff: false, unroll });
  } catch (error) {
    const hides = (file: string): boolean => readFileSync(file, 'utf8').includes('translate_off');
    if (error instanceof CompileError && design.sources.some(hides))
      return runAdapted(design, commands, { translateOff: true, unroll });
    throw error;
  }
}

/** To Yosys, Verilog that only a simulator can run is an error like any other. */
function blameSimulationOnlyCode(error: unknown): never {
  if (!(error instanceof CompileError)) throw error;
  if (/^yosys crashed|^Multiple edge sensitive|format character `[efg]'/.test(error.reason)) {
    throw new UnsupportedError(`what Yosys cannot read (${error.reason})`, error.location);
  }
  if (!error.location) throw error;
  const { file, line } = error.location;
  const code = codeOnly(readFileSync(file, 'utf8')).split('\n')[line - 1] ?? '';
  const construct =
    /resolve (?:task|function) name `\\?(\$[\w$]+)/.exec(error.reason)?.[1] ??
    /\b(?:force|release|wait|fork|forever|while|event|disable|pullup|pulldown|tri[01]?|import|inside|return|break|continue)\b/.exec(
      code,
    )?.[0];
  throw construct ? new UnsupportedError(construct, error.location) : error;
}

/** The line ranges and parameters of the modules that the design really uses. */
function usedModules(dump: string): { file: string; lines: number[]; text: string }[] {
  const module =
    /^attribute \\src "(.+):(\d+)\.\d+-(\d+)\.\d+"\n(?:attribute .*\n)*module [^]*?^end/gm;
  return Array.from(dump.matchAll(module), ([text, file = '', ...lines]) => ({
    file,
    lines: lines.map(Number),
    text,
  }));
}

function toleratedDelays({ preprocessed, files, sandbox }: YosysRun): ToleratedDelay[] {
  const delays = findDelays(preprocessed);
  if (delays.length === 0) return [];
  const modules = usedModules(outputText(files, 'gw_modules.il'));
  const unit = longestTimeUnit(sandbox.realFiles.map((file) => readFileSync(file, 'latin1')));
  return delays.flatMap(({ file, line, amount, afterClockEdge }) => {
    const location = sandbox.locate(`${file}:${line}`);
    const owners = modules.filter(
      ({ file: moduleFile, lines: [first = 0, last = 0] }) =>
        !sandbox.sources.includes(file) || (moduleFile === file && first <= line && line <= last),
    );
    return owners.flatMap(({ text }) => {
      const parameter = text.split(`  parameter \\${amount} `)[1]?.split('\n')[0];
      const picoseconds = Number(parameter ?? amount) * unit;
      if (picoseconds === 0) return [];
      if (afterClockEdge && picoseconds > 0) return [{ picoseconds, location }];
      throw new UnsupportedError(`a delay (#${amount})`, location);
    });
  });
}

/** Yosys only warns of a misspelt name, and makes a net for it that nothing drives. */
function requireDeclared({ log, sandbox }: YosysRun, netlist: NetlistModule): void {
  const implicit = [...log.matchAll(/^(.+): Warning: Identifier `\\?(\S+)' is implicitly/gm)];
  if (implicit.length === 0) return;
  const driven = new Set([
    ...Object.values(netlist.ports).flatMap((port) =>
      port.direction === 'input' ? port.bits : [],
    ),
    ...Object.values(netlist.cells).flatMap((cell) =>
      Object.entries(cell.connections).flatMap(([name, bits]) =>
        cell.port_directions?.[name] === 'output' ? bits : [],
      ),
    ),
  ]);
  for (const [, place, name = ''] of implicit) {
    if (name.startsWith('$')) throw new UnsupportedError(name, sandbox.locate(place));
    const undriven = Object.entries(netlist.netnames).some(
      ([path, { bits, attributes }]) =>
        `.${path}`.endsWith(`.${name}`) &&
        attributes.src?.includes(`${place ?? ''}.`) &&
        bits.some((bit) => typeof bit === 'number' && !driven.has(bit)),
    );
    if (!undriven) continue;
    const location = sandbox.locate(place);
    if (name.includes('.')) throw new UnsupportedError(`a hierarchical name (${name})`, location);
    throw new CompileError(`"${name}" is not declared`, location);
  }
}

/** Yosys drops these with only a warning. */
function requireNothingDropped({ log, sandbox }: YosysRun): void {
  const [, place, task] =
    /^(.+): Warning: Ignoring call to system \w+ (\$(?!dump)\w+)/m.exec(log) ?? [];
  if (task !== undefined) throw new UnsupportedError(task, sandbox.locate(place));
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
  if (!unroll && clearedRanges(netlist).includes(undefined))
    return elaborate(design, internals, true);
  requireDeclared(run, netlist);
  requireNothingDropped(run);
  const clash = /Driver-driver conflict for \\?(\S+)/.exec(run.log)?.[1];
  if (clash !== undefined) {
    const place = run.sandbox.locate(netlist.netnames[clash]?.attributes.src);
    throw new UnsupportedError(`a net with several drivers (${clash})`, place);
  }
  const delays = toleratedDelays(run);
  return {
    netlist: internals ? withoutOverridden(netlist) : netlist,
    places: resolvePlaces(run, netlist),
    stamps: run.sandbox.stamps,
    delays,
  };
}
