import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findUp } from 'find-up-simple';
import packlist from 'npm-packlist';
import { create } from 'tar';
import { installed, type Package, type Ranges } from './package.js';

/** Fields that serve only the checkout. */
const workspaceFields = new Set(['devDependencies', 'scripts', 'nx']);

function publicJson(source: Package): object {
  const withVersions = (ranges: Ranges): Ranges =>
    Object.fromEntries(
      Object.entries(ranges).map(([name, range]) => [
        name,
        range === 'workspace:^' ? `^${installed(name, source).json.version}` : range,
      ]),
    );
  const { dependencies, peerDependencies } = source.json;
  return {
    ...Object.fromEntries(Object.entries(source.json).filter(([key]) => !workspaceFields.has(key))),
    dependencies: dependencies && withVersions(dependencies),
    peerDependencies: peerDependencies && withVersions(peerDependencies),
  };
}

/** Copies a package into a folder as its users get it, and returns the names of its files. */
export async function stage(source: Package, target: string): Promise<string[]> {
  const tree = {
    path: source.folder,
    package: source.json,
    isProjectRoot: true,
    edgesOut: new Map(),
  };
  const files = await packlist(tree as unknown as Parameters<typeof packlist>[0]);
  for (const file of files) await cp(join(source.folder, file), join(target, file));
  await writeFile(join(target, 'package.json'), `${JSON.stringify(publicJson(source), null, 2)}\n`);

  // In a checkout, one licence at the root serves every package.
  const licence = await findUp('LICENSE', { cwd: source.folder });
  if (licence) await cp(licence, join(target, 'LICENSE'));
  return [...new Set([...files, ...(licence ? ['LICENSE'] : [])])].sort();
}

/** The package as npm installs it. The same files always give the same bytes. */
export async function tarball(source: Package): Promise<Buffer> {
  const scratch = await mkdtemp(join(tmpdir(), 'gatewright-pack-'));
  try {
    const [cwd, file] = [join(scratch, 'package'), join(scratch, 'package.tgz')];
    const files = await stage(source, cwd);
    // Some tools take a date of zero for a missing one.
    const mtime = new Date('2000-01-01');
    await create({ cwd, file, prefix: 'package', gzip: true, portable: true, mtime }, files);
    return await readFile(file);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** The name that `npm pack` would give it, without the extension. */
export function tarballName({ json }: Package): string {
  return `${json.name.replace('@', '').replace('/', '-')}-${json.version}`;
}
