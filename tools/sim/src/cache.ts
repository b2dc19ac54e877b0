import { createHash } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type FileStamps, readIfFile, stampOf } from '@gatewright/yosys';
import envPaths from 'env-paths';

export interface Built<Value> {
  /** Must survive JSON. */
  readonly value: Value;
  /** The files that the build read. */
  readonly stamps: FileStamps;
}

export interface CacheEntry<Value> {
  readonly value: Value;
  /** Holds the files that the build wrote. */
  readonly folder: string;
}

interface EntryFile<Value> extends Built<Value> {
  /** The files that the build wrote. */
  readonly artifacts: FileStamps;
}

const recordName = 'entry.json';
/** `GATEWRIGHT_CACHE` may name a folder that has other things in it. */
const ownFolderName = /^(?:[\da-f]{32}-[\da-f]{32}|partial-[A-Za-z\d]{6})$/;
const day = 24 * 60 * 60 * 1000;
const keepUnusedFor = 14 * day;

export function cacheFolder(): string {
  const chosen = process.env.GATEWRIGHT_CACHE;
  return chosen ? resolve(chosen) : envPaths('gatewright', { suffix: '' }).cache;
}

function digest(value: unknown): string {
  const json = JSON.stringify(value, (_, item: unknown) =>
    typeof item === 'bigint' ? { bigint: String(item) } : item,
  );
  return createHash('sha256').update(json).digest('hex').slice(0, 32);
}

export function stampFiles(files: readonly string[], folder = '.'): FileStamps {
  return Object.fromEntries(
    files.map((file) => [file, stampOf(readIfFile(resolve(folder, file)))]),
  );
}

function unchanged(stamps: FileStamps, folder?: string): boolean {
  return digest(stampFiles(Object.keys(stamps), folder)) === digest(stamps);
}

/** Through dist/, so that they are the same when this file runs as TypeScript. */
function ownCodeFolders(): string[] {
  const require = createRequire(import.meta.url);
  return [
    ...['../dist', '../native'].map((path) => fileURLToPath(new URL(path, import.meta.url))),
    ...['@gatewright/block', '@gatewright/yosys'].map((name) => dirname(require.resolve(name))),
  ];
}

let ownCode: string | undefined;

/** Our generators shape a model as much as the simulator does, so they are part of every key. */
function ownCodeDigest(): string {
  return (ownCode ??= digest(
    ownCodeFolders().map((root) => {
      const files = readdirSync(root, { recursive: true, encoding: 'utf8' });
      return stampFiles(files.filter((file) => /\.(js|cpp|h)$/.test(file)).sort(), root);
    }),
  ));
}

/** A damaged entry reads as no entry, and is rebuilt. */
function load<Value>(folder: string): CacheEntry<Value> | undefined {
  try {
    const record = JSON.parse(readFileSync(join(folder, recordName), 'utf8')) as EntryFile<Value>;
    if (!unchanged(record.stamps) || !unchanged(record.artifacts, folder)) return undefined;
    utimesSync(folder, new Date(), new Date());
    return { value: record.value, folder };
  } catch {
    return undefined;
  }
}

function prune(root: string): void {
  for (const name of readdirSync(root).filter((entry) => ownFolderName.test(entry))) {
    const folder = join(root, name);
    const age = Date.now() - (statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Infinity);
    if (age > (name.startsWith('partial-') ? day : keepUnusedFor)) {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}

/** Renaming is atomic: whoever is first wins, and nobody ever sees half an entry. */
function publish(partial: string, folder: string): void {
  try {
    renameSync(partial, folder);
  } catch {
    if (load(folder)) return;
    rmSync(folder, { recursive: true, force: true });
    renameSync(partial, folder);
  }
}

const building = new Map<string, Promise<unknown>>();

/**
 * Builds once for each key and each state of the files that the build turns out to read.
 * An entry is a folder named `<key>-<files read>`.
 */
export async function cached<Value>(
  key: unknown,
  build: (folder: string) => Promise<Built<Value>>,
): Promise<CacheEntry<Value>> {
  const root = join(cacheFolder(), 'models');
  const prefix = digest([ownCodeDigest(), key]);
  while (building.has(prefix)) await building.get(prefix);

  mkdirSync(root, { recursive: true });
  for (const name of readdirSync(root)) {
    const entry = name.startsWith(prefix) ? load<Value>(join(root, name)) : undefined;
    if (entry) return entry;
  }

  const partial = mkdtempSync(join(root, 'partial-'));
  try {
    const pending = build(partial);
    building.set(prefix, Promise.allSettled([pending]));
    const { value, stamps } = await pending;
    const artifacts = stampFiles(readdirSync(partial), partial);
    writeFileSync(join(partial, recordName), JSON.stringify({ value, stamps, artifacts }));
    const folder = join(root, `${prefix}-${digest(stamps)}`);
    publish(partial, folder);
    prune(root);
    return { value, folder };
  } finally {
    building.delete(prefix);
    rmSync(partial, { recursive: true, force: true });
  }
}
