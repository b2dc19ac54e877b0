import type { Command } from 'commander';
import { jsonOption, type JsonOption } from '../options.js';

export function addNew(program: Command): void {
  program
    .command('new')
    .description('make a project with a small design, its testbench and build scripts')
    .argument('<name>', 'the folder to make; it also names the package')
    .addOption(jsonOption())
    .addHelpText('after', '\nExample:\n  gatewright new my-design')
    .action(async (name: string, options: JsonOption) =>
      (await import('../project/new.js')).makeProject(name, options),
    );
}
