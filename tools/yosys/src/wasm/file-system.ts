import { posix } from 'node:path';

/** Grows by doubling, since a tool writes a large file in small pieces. */
export class MemoryFile {
  #bytes: Uint8Array;
  #size: number;

  constructor(content: Uint8Array = new Uint8Array()) {
    this.#bytes = content;
    this.#size = content.length;
  }

  get content(): Uint8Array {
    return this.#bytes.subarray(0, this.#size);
  }

  write(bytes: Uint8Array, offset = this.#size): void {
    const end = offset + bytes.length;
    if (end > this.#bytes.length) {
      const grown = new Uint8Array(2 * end);
      grown.set(this.content);
      this.#bytes = grown;
    }
    this.#bytes.set(bytes, offset);
    this.#size = Math.max(this.#size, end);
  }
}

export type Entry = MemoryFile | 'folder';

/** What a tool sees: the files that it was given or has written, and then whatever `lookUp` finds. */
export class FileSystem {
  /** By path from the root, with no leading slash. */
  readonly entries = new Map<string, Entry>([
    ['', 'folder'],
    ['tmp', 'folder'],
  ]);
  readonly #lookUp: (path: string) => Uint8Array | 'folder' | undefined;

  constructor(lookUp: (path: string) => Uint8Array | 'folder' | undefined) {
    this.#lookUp = lookUp;
  }

  static normalize(path: string): string {
    return posix.resolve('/', path).slice(1);
  }

  find(path: string): Entry | undefined {
    const found = this.entries.get(path) ?? this.#lookUp(path);
    return found instanceof Uint8Array ? new MemoryFile(found) : found;
  }

  namesIn(folder: string): string[] {
    const inside = [...this.entries.keys()].filter(
      (path) => posix.dirname(path) === (folder || '.'),
    );
    return inside.map((path) => posix.basename(path)).filter((name) => name !== '');
  }
}
