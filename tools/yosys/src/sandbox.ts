import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, posix, resolve } from 'node:path';
import type { Design } from '@gatewright/block';
import { CompileError, type SourceLocation } from './errors.js';
import { plainMemoryFile } from './memory-file.js';
import type { FileTree } from './wasi-tool.js';

/** The SHA-256 of each file that a result depends on; null for one that must stay absent. */
export type FileStamps = Record<string, string | null>;

export type Rewrite = (text: string, file: string) => string;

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

/** YoWASP's file system skips `.` and `..` instead of following them. */
function segmentsOf(path: string): string[] {
  return path.split('/').filter((segment) => !['', '.', '..'].includes(segment));
}

/**
 * The files that Yosys sees. It has no access to the disk, so the design is copied in under plain
 * names of our own: no user's path ever appears in a script.
 */
export class Sandbox {
  readonly tree: FileTree = Object.create(null) as FileTree;
  readonly stamps: FileStamps = {};
  readonly sources: readonly string[];
  readonly includes: readonly string[];
  /** Sandbox folder to real folder, for every place that Yosys may search. */
  readonly #folders = new Map<string, string>([['', process.cwd()]]);
  readonly #realFiles = new Map<string, string>();
  readonly #rewrite: Rewrite;

  constructor(design: Design, rewrite: Rewrite = (text) => text) {
    this.#rewrite = rewrite;
    this.sources = design.sources.map((file, index) => {
      const name = `${this.#folderFor(dirname(file))}/gw_source_${index}.v`;
      this.#mount(name, file);
      return name;
    });
    this.includes = design.includes.map((folder) => this.#folderFor(folder));
  }

  /** Copies in a file that Yosys asked for, wherever it could look. False if nothing is new. */
  provide(name: string, kind: 'verilog' | 'memory'): boolean {
    const rewrite = kind === 'memory' ? plainMemoryFile : this.#rewrite;
    if (isAbsolute(name)) return this.#mount(name, name, rewrite);
    const mounted = [...this.#folders].filter(([folder, real]) =>
      this.#mount(posix.join(folder, ...segmentsOf(name)), resolve(real, name), rewrite),
    );
    return mounted.length > 0;
  }

  /** The real file behind a path that Yosys printed. */
  realFile(path: string): string | undefined {
    return this.#realFiles.get(segmentsOf(path).join('/'));
  }

  /** Every file that is copied in, by its real path. */
  get realFiles(): string[] {
    return [...this.#realFiles.values()];
  }

  /** Reads the first place out of a `src` attribute or a message: `file:12.3-12.9`. */
  locate(place: string | undefined): SourceLocation | undefined {
    const [, path = '', line] = /^(.+?):(\d+)/.exec(place ?? '') ?? [];
    const file = this.realFile(path);
    return file === undefined ? undefined : { file, line: Number(line) };
  }

  #folderFor(real: string): string {
    const known = [...this.#folders].find(([name, folder]) => name !== '' && folder === real);
    const name = known?.[0] ?? `gw_folder_${this.#folders.size}`;
    this.#folders.set(name, real);
    return name;
  }

  #mount(path: string, real: string, rewrite = this.#rewrite): boolean {
    const segments = segmentsOf(path);
    const key = segments.join('/');
    const taken = this.#realFiles.get(key);
    if (taken === real) return false;
    const content = readIfFile(real);
    this.stamps[real] = stampOf(content);
    if (!content) return false;
    if (taken !== undefined) {
      throw new CompileError(`Yosys cannot tell ${real} from ${taken}; rename one of them`);
    }
    this.#realFiles.set(key, real);
    const fileName = segments.pop() ?? '';
    this.#folders.set(segments.join('/'), this.#folders.get(segments.join('/')) ?? dirname(real));
    const folder = segments.reduce(
      (parent, segment) => (parent[segment] ??= Object.create(null) as FileTree) as FileTree,
      this.tree,
    );
    // To Verilog a string is bytes, in whatever encoding. Latin-1 keeps each one as it is.
    const text = content.toString('latin1').replace(/^\xEF\xBB\xBF/, '');
    folder[fileName] = Buffer.from(rewrite(text, real), 'latin1');
    return true;
  }
}
