import { codeOnly, type Design } from '@gatewright/block';
import {
  inEitherDialect,
  type NetlistModule,
  readNetlist,
  type RunControls,
  runYosys,
} from '@gatewright/yosys';
import { FlowError } from '../errors.js';

const probe = 'gw_clock_hz';

/** The text of a module up to its `endmodule`, without comments, and where that ends. */
function bodyOf(top: string, verilog: string): { code: string; end: number } | undefined {
  const name = top.replace(/\W/g, '\\$&');
  const pattern = `\\bmodule\\s+(?:automatic\\s+|static\\s+)?${name}(?![\\w$])[^]*?(?=\\bendmodule\\b)`;
  const found = new RegExp(pattern).exec(codeOnly(verilog));
  return found ? { code: found[0], end: found.index + found[0].length } : undefined;
}

/** Yosys reports no real parameter and no local one, so it is given a wire to put the value on. */
async function probeClockHz(design: Design, controls: RunControls): Promise<number | undefined> {
  const rewrite = (text: string): string => {
    const end = bodyOf(design.top, text)?.end;
    const wire = `if (1) begin : ${probe} wire [63:0] value = CLOCK_HZ; end `;
    return end === undefined ? text : `${text.slice(0, end)} ${wire}${text.slice(end)}`;
  };
  const setup = ['read_verilog -lib +/ice40/cells_sim.v'];
  const commands = ['proc', 'blackbox =A:whitebox', 'write_json'];
  const { stdout } = await inEitherDialect(design, (dialect) =>
    runYosys({ ...controls, design, dialect, purpose: 'synthesis', setup, commands, rewrite }),
  );
  const bits = readNetlist(stdout, design.top).netnames[`${probe}.value`]?.bits;
  if (!bits) throw new FlowError(`The value of ${design.top}'s CLOCK_HZ cannot be found`);
  const digits = bits.toReversed().join('');
  return bits.every((bit) => bit === '0' || bit === '1') ? parseInt(digits, 2) : undefined;
}

/** The top module's CLOCK_HZ, whether a parameter or a local one. Undefined if it has none. */
export async function readClockHz(
  design: Design,
  { module, preprocessed }: { module: NetlistModule; preprocessed: string },
  controls: RunControls,
): Promise<number | undefined> {
  const digits = module.parameter_default_values?.CLOCK_HZ;
  if (digits !== undefined) return parseInt(digits, 2);
  const isAssigned = /(?<![\w$.])CLOCK_HZ\s*=(?!=)/.test(
    bodyOf(design.top, preprocessed)?.code ?? '',
  );
  return isAssigned ? probeClockHz(design, controls) : undefined;
}
