import type { Design } from '@gatewright/block';
import {
  type Bit,
  type Cell,
  highestNet,
  inEitherDialect,
  type Net,
  type NetlistModule,
  readNetlist,
  releaseHierarchy,
  type RunControls,
  runYosys,
  type SourceLocation,
} from '@gatewright/yosys';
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

/** Turns a place as Yosys gives it into one in the user's files. */
type Locate = (place: string | undefined) => SourceLocation | undefined;

const commands = [
  'proc -norom',
  'delete t:$print',
  ...releaseHierarchy,
  'flatten -noscopeinfo',
  'memory -nordff',
  // An X or an undriven net may take any value in any cycle.
  'setundef -undriven -anyseq',
  'opt_clean',
  'async2sync',
  'chformal -lower',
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

/** Such a name would make a free net, and a property about it would say nothing of the design. */
function refuseHierarchicalNames(log: string, locate: Locate): void {
  const [, place, name] =
    /^(.+): Warning: Identifier `\\(\S+\.\S+)' is implicitly/m.exec(log) ?? [];
  if (name) {
    const { file = '', line = 0 } = locate(place) ?? {};
    throw new FlowError(
      `${file}:${line}: Yosys cannot follow the hierarchical name ${name}; put that property inside the module, under \`ifdef FORMAL`,
    );
  }
}

/** Replaces each assertion and cover by a gate, whose named output the prover can be asked about. */
function withPropertiesAsNets(source: NetlistModule, locate: Locate): FormalModel {
  const cells: Record<string, Cell> = {};
  const netnames: Record<string, Net> = { ...source.netnames };
  let lastNet = highestNet(source);
  const found = { $assert: [] as Property[], $cover: [] as Property[] };
  for (const [cellName, cell] of Object.entries(source.cells)) {
    if (cell.type !== '$assert' && cell.type !== '$cover') {
      cells[cellName] = cell;
      continue;
    }
    const { A = [], EN = [] } = cell.connections;
    // An assertion in a branch that is never built asserts nothing.
    if (EN[0] === '0' && cell.type === '$assert') continue;
    const net = `gw_${cell.type === '$assert' ? 'broken' : 'covered'}_${found[cell.type].length}`;
    const Y: Bit[] = [++lastNet];
    const type = cell.type === '$assert' ? '$_ANDNOT_' : '$_AND_';
    cells[`${net}_gate`] = {
      type,
      parameters: {},
      attributes: {},
      connections: { A: EN, B: A, Y },
    };
    netnames[net] = { hide_name: 0, bits: Y, attributes: { keep: '1' } };
    const places = (cell.attributes.src ?? '').split('|').map((text) => locate(text));
    found[cell.type].push({ net, location: places.findLast(Boolean) });
  }
  return {
    module: { ...source, cells, netnames },
    assertions: found.$assert,
    covers: found.$cover,
  };
}

export async function formalModel(design: Design, controls: RunControls): Promise<FormalModel> {
  const { stdout, sandbox, log } = await inEitherDialect(design, (dialect) =>
    runYosys({ ...controls, design, dialect, purpose: 'formal', commands }),
  );
  const locate: Locate = (place) => sandbox.locate(place);
  refuseHierarchicalNames(log, locate);
  const source = readNetlist(stdout, design.top);
  requireOneClock(source, design.top);
  return withPropertiesAsNets(source, locate);
}
