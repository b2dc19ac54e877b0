import { existsSync } from 'node:fs';
import { GatewrightError } from '@gatewright/block';
import type { JsonOption } from '../options.js';
import { counted, Output } from '../output.js';
import { vendorPackages } from './packages.js';

export async function addPackages(names: string[], options: JsonOption): Promise<void> {
  using output = new Output(options);
  if (!existsSync('package.json')) {
    throw new GatewrightError(
      `${process.cwd()} has no package.json. Start with "npm init" or "gatewright new NAME".`,
    );
  }
  output.stage('Packing');
  const packages = await vendorPackages(process.cwd(), names);
  output.result(
    { packages },
    () =>
      `vendor/ has ${counted(packages.length, 'package')}. Now run npm install or pnpm install.`,
  );
}
