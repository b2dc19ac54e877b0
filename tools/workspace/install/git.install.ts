import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '@gatewright/testing';
import { expect, test } from 'vitest';
import { root } from '../src/checkout.js';
import { expectWorkingStarter, gatewrightIn, managers, runIn } from './support.js';

// npm clones the repository, so this checks the last commit and not the files as they stand.
test('npm installs a working command from git', async () => {
  const folder = scratchFolder({ 'package.json': {} });
  await runIn(folder)`npm install git+${pathToFileURL(root).href}`;

  const gatewright = gatewrightIn(folder);
  expect(JSON.parse((await gatewright(['queens', '6', '--json'])).stdout).solutions).toBe(4);
  await gatewright(['new', 'starter']);
  await expectWorkingStarter(join(folder, 'starter'), managers.npm);
});
