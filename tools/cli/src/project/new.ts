import { cp, mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GatewrightError } from '@gatewright/block';
import { isOwn, readPackage } from '@gatewright/pack';
import { quote } from 'shlex';
import validateName from 'validate-npm-package-name';
import type { JsonOption } from '../options.js';
import { Output } from '../output.js';
import { vendorPackages } from './packages.js';
import { withNewestVitest } from './vitest.js';

const starter = fileURLToPath(new URL('../../templates/starter', import.meta.url));
/** Left by running the starter's tests where it lies, in a checkout. */
const leftovers = new Set(['node_modules', 'build']);

/** A folder's name is freer than a package's: "My Design" becomes my-design. */
function packageNameOf(folder: string): string {
  const name = basename(folder).toLowerCase().replaceAll(/\s+/g, '-');
  const { validForNewPackages, errors = [], warnings = [] } = validateName(name);
  if (validForNewPackages) return name;
  throw new GatewrightError(
    `"${name}" cannot name a package: ${[...errors, ...warnings].join('; ')}`,
  );
}

async function makeEmptyFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((cause: unknown) => {
    throw new GatewrightError(`Cannot make ${folder}: ${(cause as Error).message}`, { cause });
  });
  if ((await readdir(folder)).some((entry) => entry !== '.git')) {
    throw new GatewrightError(
      `${folder} is not empty. For a project that exists, use "gatewright add".`,
    );
  }
}

async function copyStarter(folder: string, name: string): Promise<void> {
  await cp(starter, folder, { recursive: true, filter: (path) => !leftovers.has(basename(path)) });
  // npm leaves a file named .gitignore out of a package.
  await rename(join(folder, 'gitignore'), join(folder, '.gitignore'));
  const readme = join(folder, 'README.md');
  await writeFile(readme, (await readFile(readme, 'utf8')).replace('ticker', name));
  const json = withNewestVitest({ ...readPackage(folder).json, name }, process.versions.node);
  await writeFile(join(folder, 'package.json'), JSON.stringify(json, null, 2));
  // With a file of its own, the project is no part of a pnpm workspace around it.
  await writeFile(join(folder, 'pnpm-workspace.yaml'), '');
}

export async function makeProject(path: string, options: JsonOption): Promise<void> {
  using output = new Output(options);
  const folder = resolve(path);
  const name = packageNameOf(folder);
  await makeEmptyFolder(folder);

  output.stage('Packing');
  await copyStarter(folder, name);
  const { dependencies, devDependencies } = readPackage(folder).json;
  const needed = Object.keys({ ...dependencies, ...devDependencies });
  await vendorPackages(folder, needed.filter(isOwn));

  const steps = [`cd ${quote(path)}`, 'npm install', 'npm test', 'npm run build'];
  output.result({ name, folder }, () => [`Made ${name}. Next:`, ...steps].join('\n  '));
}
