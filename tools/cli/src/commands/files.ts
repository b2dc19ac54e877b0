import type { ExportFormat } from '@gatewright/flow';
import { type Command, Option } from 'commander';
import { jsonOption, type JsonOption } from '../options.js';
import { type TargetOptions, withTarget } from '../target-options.js';

interface FilesOptions extends TargetOptions, JsonOption {
  format: ExportFormat;
  part?: string;
  family?: string;
}

const formats: Record<ExportFormat, true> = {
  list: true,
  fusesoc: true,
  bender: true,
  vivado: true,
  quartus: true,
};

const examples = `
Examples:
  gatewright files counter
  gatewright files . > design.f && iverilog -c design.f
  gatewright files counter --format quartus --part EP4CE22F17C6 > counter.tcl`;

export function addFiles(program: Command): void {
  withTarget(program.command('files'))
    .description("list a design's sources, with its dependencies', for another tool")
    .addOption(
      new Option('--format <format>', 'what to write')
        .choices(Object.keys(formats))
        .default('list'),
    )
    .option('--part <name>', 'the chip, for Vivado or Quartus')
    .option('--family <name>', "the chip's family, for Quartus; by default Cyclone IV E")
    .addOption(jsonOption())
    .addHelpText('after', examples)
    .action(async (targets: string[], options: FilesOptions, command: Command) => {
      const [{ designOf }, { exportDesign }] = await Promise.all([
        import('../target.js'),
        import('@gatewright/flow'),
      ]);
      const { format, part, family } = options;
      const { linked, ...result } = exportDesign({
        ...designOf(targets, options, command),
        format,
        part,
        family,
      });
      if (linked)
        console.error('This format cannot spell some paths, so it uses links in build/links.');
      process.stdout.write(options.json ? `${JSON.stringify(result)}\n` : result.text);
    });
}
