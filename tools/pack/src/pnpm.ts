import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { GatewrightError } from '@gatewright/block';
import { findUp } from 'find-up-simple';
import { writeJsonFile } from 'write-json-file';
import { type Document, isMap, parseDocument } from 'yaml';
import { type Ranges, readPackage } from './package.js';

interface PnpmSettings {
  readonly file: string;
  readonly document: Document;
}

/** pnpm takes its settings from the nearest workspace file, which may be above the project. */
export async function readPnpmSettings(project: string): Promise<PnpmSettings> {
  const nearest = await findUp('pnpm-workspace.yaml', { cwd: project });
  const file = nearest ?? join(project, 'pnpm-workspace.yaml');
  const document = parseDocument(nearest ? await readFile(nearest, 'utf8') : '');
  const [error] = document.errors;
  if (error) throw new GatewrightError(`Cannot read ${file}: ${error.message}`);
  return { file, document };
}

/** Points pnpm at the tarballs, which are given by their packages' names. */
export async function writeOverrides(
  { file, document }: PnpmSettings,
  tarballs: ReadonlyMap<string, string>,
): Promise<void> {
  const root = dirname(file);
  const ours = Array.from(tarballs, ([name, path]): [string, string] => [
    name,
    `file:${relative(root, path).replaceAll(sep, '/')}`,
  ]);
  if (!isMap(document.get('overrides'))) document.set('overrides', document.createNode({}));
  for (const [name, path] of ours) document.setIn(['overrides', name], path);
  await writeFile(file, document.toString());

  // pnpm 10 ignores those in its own file if the package.json beside it has any.
  const manifest = join(root, 'package.json');
  const json = existsSync(manifest) ? readPackage(root).json : undefined;
  const settings = json?.pnpm as { overrides?: Ranges } | undefined;
  if (Object.keys({ ...(json?.resolutions as Ranges), ...settings?.overrides }).length === 0)
    return;
  const overrides = { ...settings?.overrides, ...Object.fromEntries(ours) };
  await writeJsonFile(
    manifest,
    { ...json, pnpm: { ...settings, overrides } },
    { indent: 2, detectIndent: true },
  );
}
