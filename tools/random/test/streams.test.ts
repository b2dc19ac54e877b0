import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterEach, expect, test, vi } from 'vitest';
import { Randomizer, unsigned } from '../src/index.js';

const cwd = fileURLToPath(new URL('fixtures', import.meta.url));
const vitest = join(dirname(createRequire(cwd).resolve('vitest/package.json')), 'vitest.mjs');

async function node(seed, ...args) {
  const env = { ...process.env, GATEWRIGHT_SEED: seed };
  return (await promisify(execFile)(process.execPath, args, { cwd, env })).stdout;
}

/** For each test that ran, its name and the draws of each of its runs. */
async function runFixture(...args) {
  const report = JSON.parse(await node('7', vitest, 'run', '--reporter=json', ...args));
  return report.testResults[0].assertionResults
    .filter(({ status }) => status === 'passed')
    .map(({ fullName, meta }) => [fullName, meta.runs]);
}

afterEach(() => vi.unstubAllEnvs());

test('no two streams are alike, and a test draws the same without the others', async () => {
  const whole = await runFixture();
  const data = whole.flatMap(([, [draws]]) => draws.map((draw) => draw.split(' ')[0]));
  expect([whole.length, new Set(data).size]).toEqual([15, data.length]);
  const [, [failed, retried]] = whole.find(([name]) => name === 'retried');
  expect(retried).toEqual(failed);
  const replayed = whole.filter(([name]) => name.includes('replayed'));
  expect([replayed.length, await runFixture('-t', 'replayed')]).toEqual([3, replayed]);
});

test('in a plain script, each randomizer has its own stream of GATEWRIGHT_SEED', async () => {
  const script = `
    import { Randomizer, unsigned } from '@gatewright/random';
    for (const _ of [1, 2])
      console.log(String((await new Randomizer({ variables: { a: unsigned(48) } }).randomize()).a));`;
  const [unset, one, two] = await Promise.all(
    ['', '1', '2'].map(async (seed) =>
      (await node(seed, '--input-type=module', '-e', script)).trim().split('\n'),
    ),
  );
  expect(unset).toEqual(one);
  expect(new Set([...one, ...two]).size).toBe(4);
});

test('a seed of its own gives the same values, whatever GATEWRIGHT_SEED is', async () => {
  const draw = (seed) => new Randomizer({ seed, variables: { a: unsigned(48) } }).randomize();
  const before = await draw(3);
  vi.stubEnv('GATEWRIGHT_SEED', '3');
  expect(await draw(3)).toEqual(before);
  expect(await draw(undefined)).not.toEqual(before);
});
