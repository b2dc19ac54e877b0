import type { Command } from 'commander';
import { jsonOption, type JsonOption } from '../options.js';

const examples = `
It writes tarballs to vendor/, and points package.json at them. Install afterwards.
The Gatewright packages that the project already has are renewed too.

Examples:
  gatewright add divider uart   two blocks
  gatewright add sim cli        the testbench library, and this command`;

export function addAdd(program: Command): void {
  program
    .command('add')
    .description("put Gatewright's packages into the project in this folder")
    .argument('<packages...>', 'their names, with or without @gatewright/')
    .addOption(jsonOption())
    .addHelpText('after', examples)
    .action(async (names: string[], options: JsonOption) =>
      (await import('../project/add.js')).addPackages(names, options),
    );
}
