import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GatewrightError } from '@gatewright/block';
import { writeJsonFile } from 'write-json-file';
import {
  isOwn,
  ownDependencies,
  type Package,
  type Ranges,
  readPackage,
  without,
  withOwnDependencies,
} from './package.js';
import { readPnpmSettings, writeOverrides } from './pnpm.js';
import { tarball, tarballName } from './tarball.js';

const vendored = /^file:(vendor\/gatewright-[\w.-]+\.tgz)$/;
const anyTarball = /^file:.*\.tgz$/;
/** A version, a range or a tag. Whatever else a package.json may say has a protocol or a path. */
const fromRegistry = /^(npm:.*|[^:/]*)$/;

/**
 * Returns a function that writes a package's tarball, after those that it names, and gives its file
 * name. That holds a hash, because package managers assume that one path is always the same file.
 */
function tarballWriter(folder: string): (source: Package) => Promise<string> {
  const written = new Map<string, string>();
  const fileNameOf = ({ json }: Package): string => written.get(json.name) ?? '';
  return async function write(source: Package): Promise<string> {
    if (written.has(source.json.name)) return fileNameOf(source);
    for (const needed of ownDependencies(source)) await write(needed);
    const bytes = await tarball(source, fileNameOf);
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
    const file = tarballName(source, `-${hash}`);
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, file), bytes);
    written.set(source.json.name, file);
    return file;
  };
}

/** The packages that a project takes from tarballs, or would take from the registry. */
function toRenew(project: Package, available: readonly Package[]): Package[] {
  const { dependencies, devDependencies, optionalDependencies, peerDependencies } = project.json;
  return [dependencies, devDependencies, optionalDependencies, peerDependencies]
    .flatMap((ranges) => Object.entries(ranges ?? {}))
    .filter(([name]) => isOwn(name) || name === 'gatewright')
    .filter(([, range]) => anyTarball.test(range) || fromRegistry.test(range))
    .flatMap(([name, range]) => {
      const source = available.find(({ json }) => json.name === name);
      if (source || anyTarball.test(range)) return source ?? [];
      throw new GatewrightError(
        `${join(project.folder, 'package.json')} would take ${name} from the registry, where the ` +
          'name is not ours, and Gatewright has no such package. Remove it, or give it a file: path.',
      );
    });
}

function sorted(ranges: Ranges): Ranges | undefined {
  const entries = Object.entries(ranges).sort(([a], [b]) => a.localeCompare(b, 'en'));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * Puts tarballs of `wanted`, and of what they need, in a project's vendor folder, and points its
 * package.json and pnpm's overrides at them. Those that the project already names are renewed from
 * `available`, so that the versions stay together and none is left to the registry. Returns the
 * names of the packages.
 */
export async function vendor(
  project: string,
  wanted: readonly Package[],
  available: readonly Package[],
): Promise<string[]> {
  const { json } = readPackage(project);
  const pnpm = await readPnpmSettings(project);
  const before = { ...json.devDependencies, ...json.dependencies };
  const earlier = toRenew({ folder: project, json }, available);
  const packages = withOwnDependencies([...wanted, ...earlier]);
  const names = packages.map((source) => source.json.name);
  const writeTarball = tarballWriter(join(project, 'vendor'));

  const dependencies = new Map(Object.entries(json.dependencies ?? {}));
  const devDependencies = new Map(Object.entries(json.devDependencies ?? {}));
  const superseded = [];
  const tarballs = new Map<string, string>();

  for (const source of packages) {
    const { name } = source.json;
    const path = `vendor/${await writeTarball(source)}`;
    const oldPath = vendored.exec(before[name] ?? '')?.[1];
    if (oldPath && oldPath !== path) superseded.push(oldPath);

    // Only blocks under `dependencies` are part of a design. The rest are listed so that
    // testbenches and drivers can import them.
    const inDesign =
      dependencies.has(name) || (wanted.includes(source) && 'gatewright' in source.json);
    devDependencies.delete(name);
    (inDesign ? dependencies : devDependencies).set(name, `file:${path}`);
    tarballs.set(name, join(project, path));
  }

  const isVendored = (name: string): boolean => names.includes(name);
  await writeJsonFile(
    join(project, 'package.json'),
    {
      ...json,
      dependencies: sorted(Object.fromEntries(dependencies)),
      devDependencies: sorted(Object.fromEntries(devDependencies)),
      optionalDependencies: without(json.optionalDependencies, isVendored),
      peerDependencies: without(json.peerDependencies, isVendored),
      peerDependenciesMeta: without(json.peerDependenciesMeta, isVendored),
    },
    { indent: 2, detectIndent: true },
  );
  await writeOverrides(pnpm, tarballs);
  for (const path of superseded) await rm(join(project, path), { force: true });
  return names;
}
