import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parseTar } from 'nanotar';

/** The exact release that package.json pins. */
export const yosysVersion = '0.70.62-dev.1236';

export function readInstalled(name: string): Buffer {
  return readFileSync(join(dirname(createRequire(import.meta.url).resolve('@yowasp/yosys')), name));
}

let shared: Map<string, Uint8Array | 'folder'> | undefined;

/** A file or folder of Yosys's own library, such as `ice40/cells_sim.v`. */
export function sharedFile(path: string): Uint8Array | 'folder' | undefined {
  shared ??= new Map(
    parseTar(readInstalled('yosys-resources.0.tar')).map(({ name, type, data }) => [
      name,
      type === 'directory' ? 'folder' : (data ?? new Uint8Array()),
    ]),
  );
  return path === '' ? 'folder' : shared.get(path);
}
