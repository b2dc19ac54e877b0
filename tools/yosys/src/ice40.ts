import type { Design } from '@gatewright/block';
import { inEitherDialect } from './dialect.js';
import { CompileError } from './errors.js';
import { releaseHierarchy } from './flatten.js';
import { runYosys, type YosysRun } from './run.js';
import type { RunControls } from './wasi-tool.js';

/** HX parts have block RAM only; UltraPlus parts add multipliers and large single-port RAMs. */
export type Ice40Family = 'hx' | 'ultraplus';

const familyFlags = { hx: '-device hx', ultraplus: '-device u -dsp -spram' };

function runSynthesis(
  design: Design,
  family: Ice40Family,
  mapper: '' | '-noabc9',
  commands: readonly string[],
  controls: RunControls,
): Promise<YosysRun> {
  const library = `-D ${family === 'hx' ? 'ICE40_HX' : 'ICE40_U'} -lib -specify +/ice40/cells_sim.v`;
  return inEitherDialect(design, (dialect) =>
    runYosys({
      ...controls,
      design,
      dialect,
      purpose: 'synthesis',
      // Read first, so that a design may instantiate a PLL or an I/O cell.
      setup: [`read_verilog ${library}`],
      commands: [
        'proc',
        'delete t:$print t:$check',
        'flatten',
        // Synthesis would quietly pick a value for an undriven or twice-driven net.
        'opt_clean',
        'tee -q -o gw_check.log check',
        // The step that is left out only renames cells, and is slow on large designs.
        `synth_ice40 ${familyFlags[family]} ${mapper} -run flatten:check`,
        // Modules that were kept whole for mapping must still be counted and placed.
        ...releaseHierarchy,
        'flatten',
        'opt_clean',
        'delete t:$scopeinfo',
        'blackbox =A:whitebox',
        ...commands,
      ],
    }),
  );
}

/** Maps a design to iCE40 cells, then runs `commands` on the result. */
export async function synthesizeIce40(
  design: Design,
  family: Ice40Family,
  commands: readonly string[],
  controls: RunControls = {},
): Promise<YosysRun> {
  try {
    return await runSynthesis(design, family, '', commands, controls);
  } catch (error) {
    // Yosys's default LUT mapper now and then gives two cells one name. The older one does not.
    if (!(error instanceof CompileError) || !error.reason.includes('count_id(')) throw error;
    return runSynthesis(design, family, '-noabc9', commands, controls);
  }
}
