import type { Design } from '@gatewright/block';
import {
  type Bit,
  type Cell,
  type Effect,
  highestNet,
  moduleOf,
  type Net,
  type Netlist,
  type NetlistModule,
  readNetlist,
  type SourceLocation,
  type Trigger,
  yosysJson,
} from '@gatewright/verilog';
import { type RunControls, runScript } from '@gatewright/yosys';
import { FlowError } from '../errors.js';

/** An assertion or a cover. Its net is 1 in a cycle that breaks the one or meets the other. */
export interface Property {
  readonly net: string;
  readonly location: SourceLocation | undefined;
}

/** A design as the prover sees it: every register steps once a cycle. */
export interface FormalModel {
  readonly module: NetlistModule;
  readonly assertions: readonly Property[];
  readonly covers: readonly Property[];
}

const commands = [
  'read_json design.json',
  'memory -nordff',
  // An X or an undriven net may take any value in any cycle.
  'setundef -undriven -anyseq',
  'opt_clean',
  'async2sync',
  'dffunmap',
  'write_json',
];

/** The prover steps every register together, which is only right for one edge of one input. */
function requireOneClock({ cells, ports }: NetlistModule, top: string): void {
  const inputs = Object.values(ports).flatMap(({ direction, bits }) =>
    direction === 'input' ? bits : [],
  );
  const registers = Object.values(cells).filter(({ connections }) => connections.CLK);
  const clocks = new Set(registers.flatMap(({ connections }) => connections.CLK ?? []));
  const edges = new Set(registers.map(({ parameters }) => parameters.CLK_POLARITY?.at(-1)));
  if (clocks.size > 1 || edges.size > 1 || [...clocks].some((clock) => !inputs.includes(clock))) {
    throw new FlowError(
      `${top} uses several clocks, both edges or a gated clock; a proof needs one edge of one input`,
    );
  }
}

/** Adds gates and registers to a module, each with one new net as its output. */
class Additions {
  readonly cells: Record<string, Cell> = {};
  readonly netnames: Record<string, Net> = {};
  #lastNet: number;

  constructor(module: NetlistModule) {
    const pins = Object.values(module.cells).flatMap(({ connections }) =>
      Object.values(connections),
    );
    this.#lastNet = pins
      .flat()
      .reduce<number>((most, bit) => Math.max(most, Number(bit) || 0), highestNet(module));
  }

  /**
   * Yosys's `sat` skips traces that repeat a state, and `$initstate` is no part of the state. As a
   * register it is, so that waiting in the first cycle still counts as a step.
   */
  asFirstCycle(net: Bit): Bit {
    const connections = { D: ['0' as const], Q: [net] };
    const name = `$first$${String(net)}`;
    this.cells[name] = { type: '$ff', parameters: { WIDTH: '1' }, attributes: {}, connections };
    this.#startAt(net, '1');
    return net;
  }

  #startAt(net: Bit, init: string): void {
    this.netnames[`$held$${String(net)}`] = { hide_name: 1, bits: [net], attributes: { init } };
  }

  add(type: string, inputs: Record<string, Bit>, output = 'Y', parameters = {}): Bit {
    const net = ++this.#lastNet;
    const pins = Object.entries({ ...inputs, [output]: net }).map(
      ([pin, bit]) => [pin, [bit]] as const,
    );
    this.cells[`$property$${net}`] = {
      type,
      parameters,
      attributes: {},
      connections: Object.fromEntries(pins),
    };
    return net;
  }

  /** 1 where a claim is reached and its condition has the given value. */
  event({ when, enable, values: [holds = '1'] }: Effect, value: boolean): Bit {
    const now = this.add(value ? '$_AND_' : '$_ANDNOT_', { A: enable, B: holds });
    if (when === 'always') return now;
    if (when === 'initial')
      return this.add('$_AND_', { A: now, B: this.asFirstCycle(++this.#lastNet) });
    // What an edge sees shows in the cycle after it.
    const [{ bit, rising }] = when as [Trigger];
    const seen = this.add('$dff', { CLK: bit, D: now }, 'Q', {
      WIDTH: '1',
      CLK_POLARITY: String(Number(rising)),
    });
    this.#startAt(seen, '0');
    return seen;
  }
}

/** Gives each assertion and cover a named net, which the prover can be asked about. */
function withPropertiesAsNets({ module, effects }: Netlist): FormalModel {
  const additions = new Additions(module);
  const found = { assert: [] as Property[], cover: [] as Property[] };
  for (const effect of effects) {
    const { kind, location } = effect;
    // An assertion in a branch that is never built asserts nothing.
    if (kind === 'assert' && effect.enable === '0') continue;
    const bit = additions.event(effect, kind === 'cover');
    if (kind === 'assume') {
      const connections = { A: [additions.add('$_NOT_', { A: bit })], EN: ['1' as const] };
      additions.cells[`$assume$${String(bit)}`] = {
        type: '$assume',
        parameters: {},
        attributes: {},
        connections,
      };
    } else if (kind === 'assert' || kind === 'cover') {
      const net = `gw_${kind === 'assert' ? 'broken' : 'covered'}_${found[kind].length}`;
      additions.netnames[net] = { hide_name: 0, bits: [bit], attributes: { keep: '1' } };
      found[kind].push({ net, location });
    }
  }
  const own = Object.entries(module.cells).filter(([, { type }]) => type !== '$initstate');
  for (const { type, connections } of Object.values(module.cells))
    if (type === '$initstate') additions.asFirstCycle(connections.Y?.[0] as Bit);
  const cells = { ...Object.fromEntries(own), ...additions.cells };
  const netnames = { ...module.netnames, ...additions.netnames };
  return { module: { ...module, cells, netnames }, assertions: found.assert, covers: found.cover };
}

export async function formalModel(design: Design, controls: RunControls): Promise<FormalModel> {
  const netlist = await readNetlist(design, 'formal', controls);
  const model = withPropertiesAsNets(netlist);
  const files = { 'design.json': yosysJson({ ...netlist, module: model.module }, design.top) };
  const { ok, stdout, log } = await runScript(commands, files, controls);
  if (!ok)
    throw new FlowError(
      `The prover cannot take ${design.top}: ${/ERROR: (.*)/.exec(log)?.[1] ?? log}`,
    );
  const module = moduleOf(stdout.toString(), design.top);
  requireOneClock(module, design.top);
  return { ...model, module };
}
