import type { Design } from '@gatewright/block';
import {
  type NetlistModule,
  outputText,
  readNetlist,
  type RunControls,
  synthesizeIce40,
} from '@gatewright/yosys';
import { FlowError } from '../errors.js';
import { type DeviceName, devices } from './boards.js';

export interface Synthesized {
  readonly module: NetlistModule;
  readonly preprocessed: string;
  readonly warnings: readonly string[];
}

/** A net with several drivers, or a misspelt name, would give a chip that differs from the source. */
export async function synthesize(
  design: Design,
  device: DeviceName,
  controls: RunControls,
): Promise<Synthesized> {
  const run = await synthesizeIce40(design, devices[device].family, ['write_json'], controls);
  const check = outputText(run.files, 'gw_check.log');
  const clash = /multiple conflicting drivers for (.*):/.exec(check)?.[1];
  if (clash) throw new FlowError(`${clash.replaceAll('\\', '')} has several drivers`);

  const warnings = Array.from(
    run.log.matchAll(/^(?:(\S+): )?Warning: (.*)/gm),
    ([, place, text = '']) => {
      const location = run.sandbox.locate(place ?? /gw_folder_\S+/.exec(text)?.[0]);
      const plain = text.replace(/(?: See| at)? ?\(?gw_folder_\S+/g, '').replaceAll('\\', '');
      return location ? `${location.file}:${location.line}: ${plain}` : plain;
    },
  );
  const typo = warnings.find((warning) => {
    const name = /Identifier `(\S+)' is implicitly declared/.exec(warning)?.[1];
    return name && warnings.some((other) => other.endsWith(`.${name} is used but has no driver.`));
  });
  if (typo) throw new FlowError(`${typo} Nothing drives it.`);
  return {
    module: readNetlist(run.stdout, design.top),
    preprocessed: run.preprocessed,
    // Turning a small array into registers is no cause for concern.
    warnings: [...new Set(warnings.filter((warning) => !warning.includes('Replacing memory')))],
  };
}
