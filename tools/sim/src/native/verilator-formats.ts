import { CompileError } from '@gatewright/verilog';
import { SimulatorError } from '../errors.js';
import type { PortInfo } from '../ports.js';

// What we read in the files that Verilator writes, in each form that its releases give them.

const directions = { IN: 'input', OUT: 'output', INOUT: 'inout' } as const;

function verilogName(cppName: string): string {
  return cppName
    .replace(/^__SYM__/, '')
    .replace(/__0([\dA-Fa-f]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function unknownHeader(detail: string): SimulatorError {
  return new SimulatorError(`This Verilator lists a design's ports in an unknown way: ${detail}`);
}

function readPort(declaration: string): PortInfo {
  const [, direction, name = '', high, low] =
    /^VL_(INOUT|IN|OUT)(?:8|16|64|W)?\(&(\w+),(-?\d+),(-?\d+)/.exec(declaration) ?? [];
  if (direction !== undefined) {
    return {
      name: verilogName(name),
      direction: directions[direction as keyof typeof directions],
      width: Math.abs(Number(high) - Number(low)) + 1,
      signed: false,
    };
  }
  // An array is `VL_IN8((&a)[4],7,0)`, or from 5.050 `VlUnpacked<CData, 4> &a`.
  const other = /& ?(\w+)/.exec(declaration)?.[1];
  if (other === undefined) throw unknownHeader(declaration);
  const kind = /VlUnpacked|\)\[/.test(declaration) ? 'an unpacked array' : 'not a vector of bits';
  throw new CompileError(`Port ${verilogName(other)} is ${kind}`);
}

/** The ports in a Verilated header. It does not say which are signed. */
export function readHeaderPorts(header: string): PortInfo[] {
  const section = /^ *\/\/ PORTS\n([^]*?)^\s*$/m.exec(header)?.[1];
  if (section === undefined) throw unknownHeader('its header has no section PORTS');
  const lines = section.split('\n').map((line) => line.trim());
  return lines.filter((line) => line !== '' && !line.startsWith('//')).map(readPort);
}

/** The files that `__verFiles.dat` says were read; undefined if any line has an unknown form. */
export function readDependencies(listing: string): string[] | undefined {
  const files: string[] = [];
  for (const line of listing.split('\n').filter((text) => !/^(?:$|#|C ")/.test(text))) {
    // From 5.040 a hash comes before the name.
    const [, kind, file] = /^([ST])(?: +-?\d+){6}(?: "[^"]*")? "([^"]*)"$/.exec(line) ?? [];
    if (file === undefined) return undefined;
    // Verilator lists itself as well; its version is in the cache's key already.
    if (kind === 'S' && !/(?:^|\/)verilator_bin[^/]*$/.test(file)) files.push(file);
  }
  return files;
}

/**
 * `|=>`, `$past`, `$rose` and their like keep their history in registers of Verilator's own, and
 * older releases power those up at random: an assertion then checks a cycle that never was.
 */
export function withEmptyHistory(cpp: string): string {
  const history = String.raw`[\w>.-]*?(?:__DOT__|->|\.)_Vpast_\d+_\d+(?:\[\w+\])*`;
  const narrow = new RegExp(String.raw`^( *${history} = )VL_RAND_RESET_[IQ]\(\d+\);`, 'gm');
  const wide = new RegExp(String.raw`^( *)VL_RAND_RESET_W(\(\d+, ${history}\);)`, 'gm');
  return cpp.replace(narrow, '$1 0;').replace(wide, '$1VL_ZERO_RESET_W$2');
}
