import { readFileSync } from 'node:fs';
import { codeOnly } from '@gatewright/block';
import { outputText, type SourceLocation, type YosysRun } from '@gatewright/yosys';
import { UnsupportedError } from '../errors.js';

/** Yosys drops delays without a word, so they are looked for in its preprocessed text. */
interface Delay {
  /** The path as Yosys knows it. */
  readonly file: string;
  readonly line: number;
  /** As written, without the `#`. */
  readonly amount: string;
  /** `q <= #1 d`: it only moves the update within the cycle. */
  readonly afterClockEdge: boolean;
}

/** A delay that is harmless as long as the clock is slow enough. */
export interface ToleratedDelay {
  readonly picoseconds: number;
  readonly location: SourceLocation | undefined;
}

/** After any other word, `#` starts a list of parameters. */
const beforeDelay = new Set(
  `always initial begin end else fork join forever default endcase assign wire tri wand wor logic
   signed and nand or nor xor xnor not buf bufif0 bufif1 notif0 notif1`.split(/\s+/),
);

function* delaysIn(
  code: string,
): Generator<{ offset: number; amount: string; nonBlocking: boolean }> {
  for (const { 1: amount = '', index } of code.matchAll(/(?<!#)#\s*(\([^()]*\)?|[\w.]+)/g)) {
    const before = code.slice(Math.max(0, index - 400), index).trimEnd();
    const word = /[\w$]+$/.exec(before)?.[0];
    const isBlockLabel = /\b(?:begin|fork)\s*:\s*\w+$/.test(before);
    if (word !== undefined && !beforeDelay.has(word) && !isBlockLabel) continue;
    yield {
      offset: index,
      amount: amount.replace(/[()\s]/g, ''),
      nonBlocking: before.endsWith('<='),
    };
  }
}

function findDelays(preprocessed: string): Delay[] {
  const found = [...delaysIn(codeOnly(preprocessed))].filter(({ amount }) => Number(amount) !== 0);
  if (found.length === 0) return [];
  const delays: Delay[] = [];
  const files: { file: string; line: number }[] = [];
  let offset = 0;
  for (const text of preprocessed.split('\n')) {
    offset += text.length + 1;
    const current = files.at(-1);
    for (
      let next = found[delays.length];
      next && next.offset < offset;
      next = found[delays.length]
    ) {
      const { file = '', line = 0 } = current ?? {};
      delays.push({ file, line, amount: next.amount, afterClockEdge: next.nonBlocking });
    }
    const pushed = /`file_push "(.*)"$/.exec(text)?.[1];
    if (pushed !== undefined) files.push({ file: pushed, line: 1 });
    else if (text.endsWith('`file_pop')) files.pop();
    else if (current) current.line++;
  }
  return delays;
}

const picosecondsIn: Record<string, number | undefined> = {
  s: 1e12,
  ms: 1e9,
  us: 1e6,
  ns: 1e3,
  ps: 1,
  fs: 1e-3,
};

/** The longest time unit that any of the texts declares, in picoseconds; 1 ns if none does. */
function longestTimeUnit(texts: readonly string[]): number {
  const units = texts
    .flatMap((text) => [...codeOnly(text).matchAll(/(?:`timescale|timeunit)\s+(\d+)\s*(\w+)/g)])
    .map(([, count, unit = '']) => Number(count) * (picosecondsIn[unit] ?? 1e3));
  return units.length > 0 ? Math.max(...units) : 1e3;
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

/** The delays that may prove harmless. Any other in a module that is used is refused. */
export function toleratedDelays({ preprocessed, files, sandbox }: YosysRun): ToleratedDelay[] {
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
