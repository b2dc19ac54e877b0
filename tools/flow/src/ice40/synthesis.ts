import type { Design } from '@gatewright/block';
import { atLocation, moduleOf, type NetlistModule, synthesizeIce40 } from '@gatewright/verilog';
import type { RunControls } from '@gatewright/yosys';
import { type DeviceName, devices } from './boards.js';

export interface Synthesized {
  readonly module: NetlistModule;
  /** The top module's CLOCK_HZ, whether a parameter or a local one. */
  readonly clockHz: number | undefined;
  readonly warnings: readonly string[];
}

export async function synthesize(
  design: Design,
  device: DeviceName,
  controls: RunControls,
): Promise<Synthesized> {
  const { source, result } = await synthesizeIce40(
    design,
    devices[device].family,
    ['write_json'],
    controls,
  );
  const notes = source.notes.map(({ location, message }) => atLocation(location, message));
  const fromYosys = Array.from(result.log.matchAll(/^Warning: (.*)/gm), ([, text = '']) =>
    text.replaceAll('\\', ''),
  );
  return {
    module: moduleOf(result.stdout.toString(), design.top),
    clockHz: source.parameters.CLOCK_HZ,
    warnings: [...new Set([...notes, ...fromYosys])],
  };
}
