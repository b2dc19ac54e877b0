import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';

/** The SHA-256 of each file that a result depends on; null for one that must stay absent. */
export type FileStamps = Record<string, string | null>;

export function readIfFile(path: string): Buffer | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

export function stampOf(content: Uint8Array | undefined): string | null {
  return content ? createHash('sha256').update(content).digest('hex') : null;
}

/** A path as Yosys is told it: letters, digits and slashes, so that it stays text in any script. */
export function toolPath(path: string): string {
  const slashed = resolve(path).replaceAll(sep, '/').replace(/^\/?/, '/');
  return slashed.replace(/[^\w/-]|_(?=gw)/gu, (character, at: number) =>
    // slang reads three dots as a wildcard.
    character === '.' && slashed[at + 1] !== '.'
      ? character
      : `_gw${(character.codePointAt(0) ?? 0).toString(16)}_`,
  );
}

/** The real path behind one that Yosys gives, which may lack its leading slash. */
export function realPath(path: string): string {
  const plain = path.replace(/_gw([\da-f]{1,5})_/g, (_, code: string) =>
    String.fromCodePoint(Number.parseInt(code, 16)),
  );
  return resolve(sep === '/' ? '/' : '', sep === '/' ? plain : plain.replace(/^\//, ''));
}

/** Lets a tool read the disk, and notes what it found. Each file is read once. */
export class DiskReader {
  readonly stamps: FileStamps = {};
  readonly #found = new Map<string, Uint8Array | 'folder' | undefined>();

  lookUp(path: string): Uint8Array | 'folder' | undefined {
    const real = realPath(path);
    if (!this.#found.has(real)) {
      const content = readIfFile(real);
      const isFolder = !content && isFolderAt(real);
      if (!isFolder) this.stamps[real] = stampOf(content);
      this.#found.set(real, isFolder ? 'folder' : content);
    }
    return this.#found.get(real);
  }
}

function isFolderAt(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
