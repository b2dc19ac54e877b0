import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { GatewrightError } from '@gatewright/block';
import { findUp } from 'find-up-simple';
import { writeJsonFile } from 'write-json-file';
import { type Document, isMap, parseDocument } from 'yaml';
import { type Package, type Ranges, readPackage, withOwnDependencies } from './package.js';
import { tarball, tarballName } from './tarball.js';

const vendored = /^file:(vendor\/gatewright-[\w.-]+\.tgz)$/;

interface PnpmSettings {
  readonly file: string;
  readonly document: Document;
}

/** pnpm takes its settings from the nearest workspace file, which may be above the project. */
async function readPnpmSettings(project: string): Promise<PnpmSettings> {
  const nearest = await findUp('pnpm-workspace.yaml', { cwd: project });
  const file = nearest ?? join(project, 'pnpm-workspace.yaml');
  const document = parseDocument(nearest ? await readFile(nearest, 'utf8') : '');
  const [error] = document.errors;
  if (error) throw new GatewrightError(`Cannot read ${file}: ${error.message}`);
  return { file, document };
}

/** The name holds a hash, because package managers assume that one path is always the same file. */
async function writeTarball(source: Package, project: string): Promise<string> {
  const bytes = await tarball(source);
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
  const path = `vendor/${tarballName(source)}-${hash}.tgz`;
  await mkdir(join(project, 'vendor'), { recursive: true });
  await writeFile(join(project, path), bytes);
  return path;
}

function sorted(ranges: Ranges): Ranges | undefined {
  const entries = Object.entries(ranges).sort(([a], [b]) => a.localeCompare(b, 'en'));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * Puts tarballs of `wanted`, and of what they need, in a project's vendor folder, and points its
 * package.json and pnpm's overrides at them. Whatever was put there before is renewed from
 * `available`, so that the versions stay together. Returns the names of the packages.
 */
export async function vendor(
  project: string,
  wanted: readonly Package[],
  available: readonly Package[],
): Promise<string[]> {
  const { json } = readPackage(project);
  const pnpm = await readPnpmSettings(project);
  const before = { ...json.devDependencies, ...json.dependencies };
  const earlier = available.filter(({ json: { name } }) => vendored.test(before[name] ?? ''));
  const packages = withOwnDependencies([...wanted, ...earlier]);

  const dependencies = new Map(Object.entries(json.dependencies ?? {}));
  const devDependencies = new Map(Object.entries(json.devDependencies ?? {}));
  const superseded = [];
  if (!isMap(pnpm.document.get('overrides')))
    pnpm.document.set('overrides', pnpm.document.createNode({}));

  for (const source of packages) {
    const { name } = source.json;
    const path = await writeTarball(source, project);
    const oldPath = vendored.exec(before[name] ?? '')?.[1];
    if (oldPath && oldPath !== path) superseded.push(oldPath);

    // Only blocks under `dependencies` are part of a design. The rest are listed so that npm has
    // them, and does not ask the registry.
    const inDesign =
      dependencies.has(name) || (wanted.includes(source) && 'gatewright' in source.json);
    devDependencies.delete(name);
    (inDesign ? dependencies : devDependencies).set(name, `file:${path}`);

    const fromSettings = relative(dirname(pnpm.file), join(project, path)).replaceAll(sep, '/');
    pnpm.document.setIn(['overrides', name], `file:${fromSettings}`);
  }

  await writeFile(pnpm.file, pnpm.document.toString());
  await writeJsonFile(
    join(project, 'package.json'),
    {
      ...json,
      dependencies: sorted(Object.fromEntries(dependencies)),
      devDependencies: sorted(Object.fromEntries(devDependencies)),
    },
    { indent: 2, detectIndent: true },
  );
  for (const path of superseded) await rm(join(project, path), { force: true });
  return packages.map((source) => source.json.name);
}
