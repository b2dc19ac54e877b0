import { readInstalled } from '../installed.js';
import { withLegacyExceptions } from './legacy-exceptions.js';
import { applyPatches } from './patches.js';

export function compileYosys(): WebAssembly.Module {
  const original = readInstalled('yosys.core.wasm');
  applyPatches(original);
  return new WebAssembly.Module(withLegacyExceptions(original));
}
