import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import { start } from '../support.js';

/** The embedded simulator on a module named `top`, in a `.sv` file with any others beside it. */
export function startTop(verilog, { files = {}, ...options } = {}) {
  const sources = [join(scratchFolder({ 'top.sv': verilog, ...files }), 'top.sv')];
  return start({ sources, top: 'top', simulator: 'embedded', ...options });
}
