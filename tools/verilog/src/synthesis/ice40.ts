import type { Design } from '@gatewright/block';
import { type RunControls, runScript, sharedFile, type ToolResult } from '@gatewright/yosys';
import { CompileError } from '../errors.js';
import type { Netlist } from '../netlist/netlist.js';
import { keptPort, yosysJson } from '../netlist/yosys-json.js';
import { readNetlist } from '../read.js';

/** HX parts have block RAM only; UltraPlus parts add multipliers and large single-port RAMs. */
export type Ice40Family = 'hx' | 'ultraplus';

const familyFlags = { hx: '-device hx', ultraplus: '-device u -dsp -spram' };

const commonFlags = [
  // The reader has warned of each latch that was not meant.
  '-latches info',
  // An enable for one flip-flop takes a LUT of its own, and bars others from its tile.
  '-dffe_min_ce_use 2',
];

/**
 * Yosys's own script without `&dc2`, which restructures the logic before `&dch` collects choices.
 * The designer's structure then stays among them, such as a multiplexer that fits an adder's LUT.
 */
const lutMapping = ['&scorr', '&sweep', '&dch -f', '&if {W} {D} {R}', '&mfs'];

/** Yosys's models of the chip's primitives, which a design may instantiate. */
export function ice40Library(): Uint8Array {
  return sharedFile('ice40/cells_sim.v') as Uint8Array;
}

export interface Synthesis {
  /** The design before it was mapped. */
  readonly source: Netlist;
  readonly result: ToolResult;
}

/** Maps a design to iCE40 cells, then runs `commands` on the result. */
export async function synthesizeIce40(
  design: Design,
  family: Ice40Family,
  commands: readonly string[],
  controls: RunControls = {},
): Promise<Synthesis> {
  const source = await readNetlist(design, 'synthesis', { ...controls, library: ice40Library() });
  const script = [
    'logger -experimental write_xaiger2',
    // The reader has said so already, with the place.
    'logger -nowarn "is used but has no driver"',
    `scratchpad -set abc9.script "+${lutMapping.join(';').replaceAll(' ', ',')}"`,
    `read_verilog -D ${family === 'hx' ? 'ICE40_HX' : 'ICE40_U'} -lib -specify +/ice40/cells_sim.v`,
    'read_json design.json',
    `hierarchy -check -top ${design.top}`,
    // The step that is left out only renames cells, and is slow on large designs.
    `synth_ice40 ${familyFlags[family]} ${commonFlags.join(' ')} -run flatten:check`,
    `delete -port w:${keptPort}`,
    // Modules that were kept whole for mapping must still be counted and placed.
    'setattr -mod -unset keep_hierarchy',
    'flatten',
    // The ports that were made up on the way must not lend their names to a critical path.
    `rename -hide w:${keptPort} w:*..*`,
    'opt_clean',
    'delete t:$scopeinfo',
    'blackbox =A:whitebox',
    ...commands,
  ];
  const result = await runScript(
    script,
    { 'design.json': yosysJson(source, design.top) },
    controls,
  );
  if (result.ok) return { source, result };
  const reason = result.log.slice(result.log.indexOf('ERROR: ') + 'ERROR: '.length).trim();
  throw new CompileError(`Yosys cannot map ${design.top} to iCE40 cells: ${reason}`);
}
