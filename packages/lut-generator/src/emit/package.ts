import type { LutDesign } from '../design.js';
import { datasheetOf } from './datasheet.js';
import { definitionOf } from './describe.js';
import { indexSource, modelSource, tablesSource } from './model.js';
import { plotOf } from './plot.js';
import { driverSource, testSource } from './testbench.js';
import { verilogOf } from './verilog.js';

function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

function manifestOf(design: LutDesign): object {
  const { name } = design.spec;
  return {
    name: name.toLowerCase().replaceAll('_', '-'),
    version: '1.0.0',
    description: definitionOf(design),
    license: 'MIT',
    type: 'module',
    gatewright: { top: name, sources: [`rtl/${name}.v`] },
    exports: { '.': './dist/index.js', './driver': './dist/driver.js' },
    files: ['dist', 'rtl', 'plot.svg'],
    scripts: { build: 'tsc', prepack: 'tsc', test: 'vitest run' },
    // `gatewright add sim` lists the testbench library. A range here, even for an optional peer,
    // would be looked up on the registry, where the name is not ours.
    devDependencies: { '@types/node': '^22.0.0', typescript: '^6.0.0', vitest: '^4.1.0' },
  };
}

const tsconfig = {
  compilerOptions: {
    target: 'es2023',
    module: 'nodenext',
    types: ['node'],
    strict: true,
    skipLibCheck: true,
    declaration: true,
    rootDir: 'src',
    outDir: 'dist',
  },
  include: ['src'],
};

/** The files of a complete IP package, by their paths within it. */
export function packageFiles(design: LutDesign): Map<string, string> {
  const { name } = design.spec;
  return new Map([
    ['package.json', json(manifestOf(design))],
    ['tsconfig.json', json(tsconfig)],
    ['README.md', datasheetOf(design)],
    ['plot.svg', plotOf(design)],
    [`rtl/${name}.v`, verilogOf(design)],
    ['src/index.ts', indexSource(design)],
    ['src/model.ts', modelSource(design)],
    ['src/tables.ts', tablesSource(design)],
    ['src/driver.ts', driverSource(design)],
    [`test/${name}.test.ts`, testSource(design)],
  ]);
}
