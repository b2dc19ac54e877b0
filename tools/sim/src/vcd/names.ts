import { createHash } from 'node:crypto';
import { existsSync, rmSync, statSync } from 'node:fs';
import { format, parse, resolve } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { Claim } from './claims.js';

/** As much of a vitest test, or of a suite around it, as names it. */
export interface TestTask {
  readonly name: string;
  readonly suite?: TestTask;
  readonly file?: TestTask & { readonly projectName?: string };
  readonly tasks?: readonly TestTask[];
}

export interface ClaimedPath {
  readonly path: string;
  /** To be called when the file is complete. */
  release(): void;
}

/** A test's name as part of a file's, with a hash of what tells it from its namesakes. */
export function fileLabel(testName: string, identity: string): string {
  const slug = testName
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 60);
  return `${slug}-${createHash('sha256').update(identity).digest('hex').slice(0, 6)}`;
}

/** Unlike vitest's id, it stays the same when other tests are added. */
function identityOf(task: TestTask): string {
  const parent = task.suite ?? task.file;
  if (!parent || parent === task) return JSON.stringify([task.file?.projectName, task.name]);
  const namesakes = parent.tasks?.filter(({ name }) => name === task.name);
  return identityOf(parent) + JSON.stringify([task.name, namesakes?.indexOf(task)]);
}

function withLabel(path: string, label: string | number): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}.${label}`, ext });
}

function isDevice(path: string): boolean {
  try {
    return !statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Claims a path, or else the first that is free of `name.2.vcd`, `name.3.vcd` and so on. */
function claimNumbered(wanted: string, pid: number): ClaimedPath {
  for (let number = 1; ; number++) {
    const path = number === 1 ? wanted : withLabel(wanted, number);
    const claim = new Claim(path, 'open', pid);
    if (claim.take('') !== undefined) continue;
    if (!claim.isContested()) return { path, release: () => claim.release() };
    claim.release();
  }
}

/**
 * Chooses the file for a `vcd` option. Of the tests in a run that share it, the first gets the
 * name as it is, and each of the others has its own name added.
 */
export function claimVcdPath(option: string, test?: TestTask): ClaimedPath {
  const path = resolve(option);
  if (isDevice(path)) return { path, release: () => undefined };
  if (!test) return claimNumbered(path, process.pid);

  // vitest runs a test file in a thread or in a child process.
  const run = isMainThread ? process.ppid : process.pid;
  const identity = identityOf(test);
  const labelled = withLabel(path, fileLabel(test.name, identity));
  const first = new Claim(path, 'kept', run).take(identity) ?? identity;
  if (first !== identity) return claimNumbered(labelled, run);
  // Another test may have been first in the last run.
  if (existsSync(labelled)) rmSync(labelled);
  return claimNumbered(path, run);
}
