// Each simulator gives, for each step and then each program, the output's bits as text.
// The native ones are run directly, as they need options to keep to the standard.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { simulate } from '../../src/index.js';
import { benchModule, steps, topModule } from './bench.js';

function write(folder, name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const sourcesOf = (folder, programs) =>
  programs.map(({ name, text }) => write(folder, `${name}.sv`, text));
const limits = { timeout: 120_000, killSignal: 'SIGKILL', maxBuffer: 2 ** 28 };

export async function embedded(folder, programs) {
  const sources = [...sourcesOf(folder, programs), write(folder, 'top.sv', topModule(programs))];
  const dut = await simulate({ sources, top: 'top', simulator: 'embedded', clock: null });
  try {
    const lines = [];
    for (const step of steps) {
      dut.set(step);
      lines.push(...(await Promise.all(programs.map(({ name }) => dut.getBits(`y_${name}`)))));
    }
    return lines;
  } finally {
    await dut.close();
  }
}

const ticker = `module ticker;
  reg tick = 0;
  bench u_bench(tick);
  initial repeat (${2 * (steps.length + 1)}) #1 tick = !tick;
endmodule
`;

export async function icarus(folder, programs) {
  const run = execa({ cwd: folder, ...limits });
  const sources = [
    ...sourcesOf(folder, programs),
    write(folder, 'bench.sv', benchModule(programs) + ticker),
  ];
  // Without the option, Icarus widens an expression with an unsized number until nothing is lost.
  await run('iverilog', ['-g2012', '-gstrict-expr-width', '-sticker', '-obench.vvp', ...sources]);
  return (await run('vvp', ['-n', 'bench.vvp'])).stdout.split('\n');
}

const main = `int main() {
  Vbench bench;
  for (int half = 0; half < ${2 * (steps.length + 1)}; half++) {
    bench.tick = half % 2;
    bench.eval();
  }
}
`;

const including = (files) => files.map((file) => `#include "${file}"\n`).join('');

export async function verilator(folder, programs) {
  const run = execa({ cwd: folder, ...limits });
  const sources = [
    ...sourcesOf(folder, programs),
    write(folder, 'bench.sv', benchModule(programs)),
  ];
  rmSync(join(folder, 'made'), { recursive: true, force: true });
  const quiet = ['-Wno-fatal', '-Wno-lint', '-Wno-style'];
  const plain = ['-fno-dfg', '-fno-const-bit-op-tree', '-fno-expand'];
  await run('verilator', [
    '--cc',
    '--Mdir',
    'made',
    '--top-module',
    'bench',
    ...quiet,
    ...plain,
    ...sources,
  ]);

  const { stdout: root } = await run('verilator', ['--getenv', 'VERILATOR_ROOT']);
  const flags = ['-std=c++17', '-w', '-pthread', `-I${root}/include`, `-I${root}/include/vltstd`];
  if (!existsSync(join(folder, 'runtime.o'))) {
    write(folder, 'runtime.cpp', including(['verilated.cpp', 'verilated_threads.cpp']));
    await run('c++', [...flags, '-c', 'runtime.cpp']);
  }
  const made = readdirSync(join(folder, 'made')).filter((file) => file.endsWith('.cpp'));
  write(folder, 'made/all.cc', including(made) + main);
  const time = write(folder, 'time.cpp', 'double sc_time_stamp() { return 0; }\n');
  await run('c++', [...flags, '-obench', 'made/all.cc', time, 'runtime.o']);
  return (await run('./bench')).stdout.split('\n');
}
