import type { Command } from 'commander';
import type { LintOptions } from '../lint.js';
import { jsonOption } from '../options.js';
import { type TargetOptions, withTarget } from '../target-options.js';

const examples = `
Examples:
  gatewright lint counter --param WIDTH=4
  gatewright lint . --strict
  gatewright lint fifo.sv ram.sv --top fifo --json

To waive a finding, end its line with a comment such as
  // gatewright lint_allow latch: the reason`;

export function addLint(program: Command): void {
  withTarget(program.command('lint'))
    .description('find likely mistakes in a design, such as lost bits, latches and races')
    .option('--strict', 'fail on a warning too')
    .addOption(jsonOption())
    .addHelpText('after', examples)
    .action(async (targets: string[], options: TargetOptions & LintOptions, command: Command) => {
      const [{ designOf }, { runLint }] = await Promise.all([
        import('../target.js'),
        import('../lint.js'),
      ]);
      await runLint(designOf(targets, options, command), options);
    });
}
