import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRunning } from '../is-running.js';

// Test files run in processes of their own, so who has which waveform is noted in small files,
// named `<path's hash>.<kind>.<process id>`. A claim lapses when its process ends.

/** `open` lasts while a file is written, and `kept` for the whole run of tests. */
type Kind = 'open' | 'kept';

/** Stands in for the folder where that cannot be written. */
const ownClaims = new Map<string, string>();

function claimsFolder(): string {
  return join(tmpdir(), `gatewright-waves-${process.getuid?.() ?? 0}`);
}

function liveClaims(folder: string): string[] {
  return readdirSync(folder).filter((name) => {
    const pid = /^[\da-f]+\.\w+\.(\d+)$/.exec(name)?.[1];
    if (pid === undefined || isRunning(Number(pid))) return true;
    rmSync(join(folder, name), { force: true });
    return false;
  });
}

/** A claim on a path, in the name of a process. */
export class Claim {
  readonly #prefix: string;
  readonly #name: string;
  readonly #folder = claimsFolder();

  constructor(path: string, kind: Kind, pid: number) {
    this.#prefix = `${createHash('sha256').update(path).digest('hex').slice(0, 32)}.${kind}.`;
    this.#name = `${this.#prefix}${pid}`;
  }

  /** Returns who had the claim already, if anybody. Only one caller ever finds it free. */
  take(owner: string): string | undefined {
    const file = join(this.#folder, this.#name);
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(file, owner, { flag: 'wx' });
      return undefined;
    } catch {
      try {
        return readFileSync(file, 'utf8');
      } catch {
        const holder = ownClaims.get(this.#name);
        ownClaims.set(this.#name, holder ?? owner);
        return holder;
      }
    }
  }

  /** Whether another process has the same claim. */
  isContested(): boolean {
    if (ownClaims.has(this.#name)) return false;
    return liveClaims(this.#folder).some(
      (name) => name.startsWith(this.#prefix) && name !== this.#name,
    );
  }

  release(): void {
    if (!ownClaims.delete(this.#name)) rmSync(join(this.#folder, this.#name), { force: true });
  }
}
