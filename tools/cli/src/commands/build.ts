import type { BoardName, DeviceName } from '@gatewright/flow';
import { type Command, Option } from 'commander';
import type { BuildCommandOptions } from '../build.js';
import { jsonOption, positiveInteger, positiveNumber } from '../options.js';
import { type TargetOptions, withTarget } from '../target-options.js';

const boards: Record<BoardName, true> = { icebreaker: true, 'hx8k-breakout': true };
const devices: Record<DeviceName, true> = { hx8k: true, up5k: true };

const examples = `
Examples:
  gatewright build counter --device hx8k --synth-only       # a block's area
  gatewright build counter --device hx8k --param WIDTH=32   # and its clock rate
  gatewright build . --board icebreaker                     # a bitstream of the package here
  gatewright build top.v --top top --board icebreaker       # one of plain Verilog files`;

export function addBuild(program: Command): void {
  withTarget(program.command('build'))
    .description('synthesize, place and route for an iCE40')
    .addOption(
      new Option('--board <name>', 'build a bitstream for this board')
        .choices(Object.keys(boards))
        .conflicts(['device', 'package']),
    )
    .addOption(
      new Option(
        '--device <name>',
        'measure a bare block, or with --pins build a bitstream',
      ).choices(Object.keys(devices)),
    )
    .option('--package <name>', "the device's package; by default ct256 or sg48")
    .option('--pins <file>', 'a PCF file')
    .option('--mhz <rate>', "the clock rate to reach; by default the board's", positiveNumber)
    .option('--seed <n>', "the placer's seed", positiveInteger, 1)
    .option('--synth-only', 'stop before placement')
    .option('--out <file>', 'the bitstream; by default build/TOP-BOARD.bin')
    .addOption(jsonOption())
    .addHelpText('after', examples)
    .action(
      async (targets: string[], options: TargetOptions & BuildCommandOptions, command: Command) => {
        if (!options.board && !options.device) command.error('error: give --board or --device');
        const [{ designOf }, { runBuild }] = await Promise.all([
          import('../target.js'),
          import('../build.js'),
        ]);
        await runBuild(designOf(targets, options, command), options);
      },
    );
}
