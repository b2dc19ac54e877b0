import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { tarball, tarballName } from '@gatewright/pack';
import { publicPackages } from './checkout.js';

/** Writes a tarball of every public package, and returns each one's path by the package's name. */
export async function packAll(folder: string): Promise<Record<string, string>> {
  await mkdir(folder, { recursive: true });
  const files: Record<string, string> = {};
  for (const source of publicPackages()) {
    const file = join(folder, tarballName(source));
    await writeFile(file, await tarball(source));
    files[source.json.name] = file;
  }
  return files;
}
