import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';

export const bin = fileURLToPath(new URL('../bin/gatewright.js', import.meta.url));
const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Runs the built command from the root of the repository, whatever its exit code. */
export const gatewright = (args, options = {}) =>
  execa(process.execPath, [bin, ...args], { cwd: root, input: '', reject: false, ...options });

export const jsonLines = (stdout) => stdout.split('\n').map((line) => JSON.parse(line));

/** An empty folder outside the checkout, which lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Some text, with no control character but the newline: no colour, and no line redrawn. */
export const plainText = /^[\P{Cc}\n]+$/u;
