import { readFileSync } from 'node:fs';
import { codeOnly } from '@gatewright/block';
import { CompileError, type NetlistModule, type YosysRun } from '@gatewright/yosys';
import { UnsupportedError } from '../errors.js';

// What only Yosys's messages reveal. Refusals that show in the netlist are made in circuit.ts.

/** To Yosys, Verilog that only a simulator can run is an error like any other. */
export function blameSimulationOnlyCode(error: unknown): never {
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

function requireSingleDrivers({ log, sandbox }: YosysRun, netlist: NetlistModule): void {
  const net = /Driver-driver conflict for \\?(\S+)/.exec(log)?.[1];
  if (net === undefined) return;
  const place = sandbox.locate(netlist.netnames[net]?.attributes.src);
  throw new UnsupportedError(`a net with several drivers (${net})`, place);
}

/** Refuses a design that Yosys read with a warning that its netlist is not what was written. */
export function requireFaithful(run: YosysRun, netlist: NetlistModule): void {
  requireDeclared(run, netlist);
  requireNothingDropped(run);
  requireSingleDrivers(run, netlist);
}
