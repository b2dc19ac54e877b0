import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Package, readPackage } from '@gatewright/pack';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Every package of the workspace that is meant for users. */
export function publicPackages(): Package[] {
  return ['packages', 'tools']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map(readPackage)
    .filter(({ json }) => !json.private);
}
