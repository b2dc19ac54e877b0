import { readdirSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';

const setByTheCheckout = /^(npm|pnpm|vitest|node_path|ci$)/i;
const reachesTheRegistry = /registry|proxy|cafile|userconfig/i;

/** A user's environment: no settings of the checkout's pnpm, and none of its programs. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => reachesTheRegistry.test(name) || !setByTheCheckout.test(name),
  ),
);
env.PATH = env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);

export const runIn = (cwd) => execa({ cwd, env, extendEnv: false, stdin: 'ignore' });

export const managers = { npm: ['npm'], pnpm: ['npx', '-y', 'pnpm@10'] };

/** Runs the `gatewright` that is installed in a folder. */
export const gatewrightIn = (cwd) => (args) =>
  runIn(cwd)(join(cwd, 'node_modules/.bin/gatewright'), args);

/** The size and date of every file under a folder. */
export function stamps(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => `${file} ${statSync(file).size} ${statSync(file).mtimeMs}`);
}

/** A project from `gatewright new` installs, passes and builds as it stands. */
export async function expectWorkingStarter(folder, manager) {
  const run = runIn(folder);
  await run`${manager} install`;
  expect((await run`${manager} test`).stdout).toMatch(/Tests.*2 passed/);
  await run`${manager} run typecheck`;
  await run`${manager} run build`;
  expect(statSync(join(folder, 'build/ticker-icebreaker.bin')).size).toBeGreaterThan(100_000);
}
