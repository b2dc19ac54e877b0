import type { Command } from 'commander';
import { simOption, type SimOption } from '../options.js';

export function addDemo(program: Command): void {
  program
    .command('demo')
    .description('take a short tour of the blocks, in simulated hardware')
    .addOption(simOption())
    .addHelpText('after', '\nExample:\n  gatewright demo')
    .action(async (options: SimOption) => {
      const { giveTour } = await import('../demo.js');
      await giveTour((args) => program.parseAsync(args, { from: 'user' }), options);
    });
}
