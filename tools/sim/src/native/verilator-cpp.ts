import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cached } from '../cache.js';
import { SimulatorError } from '../errors.js';
import { runTool, toolVersion } from './tools.js';
import type { Workspace } from './workspace.js';

const nativeFolder = fileURLToPath(new URL('../../native', import.meta.url));

/** What every Verilated model is compiled and linked with. */
interface Runtime {
  readonly flags: readonly string[];
  readonly objects: readonly string[];
}

const librarySources = ['verilated', 'verilated_dpi', 'verilated_threads', 'verilated_timing'];
const debugSources = ['verilated_vcd_c', 'verilated_vpi'];

/** Below this much C++, a second compiler costs more than it saves. */
const bytesPerCompiler = 300_000;

async function compileCpp(args: readonly string[], cwd: string): Promise<void> {
  const { ok, output } = await runTool('c++', args, cwd);
  if (!ok) throw new SimulatorError(`Compiling Verilator's C++ failed:\n${output}`);
}

export function toolchainVersions(): Promise<string[]> {
  return Promise.all([toolVersion('verilator'), toolVersion('c++')]);
}

/** Compiles Verilator's library, our driver and a precompiled header, once for all designs. */
async function loadRuntime(): Promise<Runtime> {
  const root = await runTool('verilator', ['--getenv', 'VERILATOR_ROOT'], '.');
  const include = join(root.output.trim(), 'include');
  const flags = [
    ...['-std=c++20', '-O2', '-w', '-pthread', `-I${include}`, `-I${join(include, 'vltstd')}`],
    ...['-DVL_TIME_CONTEXT', '-DVL_USER_FINISH', '-DVL_USER_STOP', '-DVL_USER_FATAL'],
  ];
  const { folder } = await cached(['runtime', await toolchainVersions(), flags], async (output) => {
    // Each half is one compilation, so that the heavy headers are read only twice.
    const compileTogether = (
      object: string,
      names: readonly string[],
      main: string,
    ): Promise<void> => {
      const files = names.map((name) => join(include, `${name}.cpp`)).filter(existsSync);
      const included = files.flatMap((file) => ['-include', file]);
      return compileCpp([...flags, '-O1', ...included, '-c', '-xc++', main, '-o', object], output);
    };
    copyFileSync(join(nativeFolder, 'model.h'), join(output, 'model.h'));
    await Promise.all([
      compileTogether('library.o', librarySources, '/dev/null'),
      compileTogether('debug.o', debugSources, '/dev/null'),
      compileCpp([...flags, '-c', join(nativeFolder, 'driver.cpp'), '-o', 'driver.o'], output),
      compileCpp([...flags, '-xc++-header', 'model.h', '-o', 'model.h.gch'], output),
    ]);
    return { value: null, stamps: {} };
  });
  return {
    flags: [...flags, '-include', join(folder, 'model.h')],
    objects: ['library.o', 'debug.o', 'driver.o'].map((object) => join(folder, object)),
  };
}

/**
 * Makes an executable of Verilator's C++. It calls the compiler directly: Verilator's makefiles
 * cannot build where a path has a space.
 */
export async function compileModel(
  workspace: Workspace,
  generated: readonly { name: string; text: string }[],
  trace: boolean,
  executable: string,
): Promise<void> {
  const { folder } = workspace;
  const runtime = await loadRuntime();
  const flags = [...runtime.flags, '-Imodel', `-DVM_TRACE=${Number(trace)}`];
  const total = generated.reduce((sum, { text }) => sum + text.length, 0);
  const count = Math.min(availableParallelism(), Math.ceil(total / bytesPerCompiler));
  const hot = Array.from({ length: count }, () => ({ size: 0, text: '', optimise: '-O2' }));
  // Code that runs once is not worth optimising, unless it is too little to compile apart.
  const cold = { size: 0, text: '', optimise: '-O0' };
  for (const { name, text } of generated.toSorted((a, b) => b.text.length - a.text.length)) {
    const [smallest = cold] = hot.toSorted((a, b) => a.size - b.size);
    const unit = total > bytesPerCompiler && /__Slow|__Syms/.test(name) ? cold : smallest;
    unit.size += text.length;
    unit.text += `#include "${name}"\n`;
  }
  const shim = readFileSync(join(nativeFolder, 'model.cpp'), 'utf8');
  const units = [...hot, cold].filter(({ size }) => size > 0);
  const objects = await Promise.all(
    units.map(async ({ text, optimise }, index) => {
      const file = workspace.write(`unit${index}.cpp`, index === 0 ? text + shim : text);
      await compileCpp([...flags, optimise, '-c', file], folder);
      return `unit${index}.o`;
    }),
  );
  await compileCpp(['-pthread', ...objects, ...runtime.objects, '-o', executable], folder);
}
