import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

export const bin = fileURLToPath(new URL('../bin/gatewright.js', import.meta.url));
const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Runs the built command from the root of the repository, whatever its exit code. */
export const gatewright = (args, options = {}) =>
  execa(process.execPath, [bin, ...args], { cwd: root, input: '', reject: false, ...options });

export const jsonLines = (stdout) => stdout.split('\n').map((line) => JSON.parse(line));

/** Some text, with no control character but the newline: no colour, and no line redrawn. */
export const plainText = /^[\P{Cc}\n]+$/u;
