import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@gatewright/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { fixture } from './support.js';

test('a check that checks nothing fails its own test in a JUnit report', async () => {
  const root = fileURLToPath(fixture(''));
  const config = { test: { root, include: ['unawaited.fixture.ts'], reporters: ['junit'] } };
  const cwd = scratchFolder({ 'config.mjs': `export default ${JSON.stringify(config)}` });
  const report = join(cwd, 'junit.xml');
  const args = ['run', '--config', join(cwd, 'config.mjs'), '--outputFile', report];
  await execa('vitest', args, { cwd, preferLocal: true, localDir: root, reject: false });

  const [head, ...cases] = readFileSync(report, 'utf8').split('<testcase ');
  const failures = cases.map((text) => [
    / name="(.*?)"/.exec(text)[1],
    /<failure message="([^"]*)"/.exec(text)?.[1],
  ]);
  expect(head).toContain('errors="0"');
  expect(Object.fromEntries(failures)).toEqual({
    'true expect': expect.stringContaining('expect() at cycle 2 was never awaited'),
    'false expect': expect.stringContaining('It failed: sum_o at cycle 2: expected 1, got 0'),
    'promise in a comparison': expect.stringContaining('never awaited is compared'),
    'helper that fails': expect.stringContaining('expected 0n to be 5n'),
    'helper that is cut off': expect.stringContaining('An async function was never awaited'),
    'late monitor': expect.stringContaining('too late'),
    'plain promise': expect.stringMatching(/timed out[^]*watcher&quot; waits for the clock/),
    'misspelt &gt; option': expect.stringContaining('no option &quot;parameter&quot;'),
    sound: undefined,
  });
});
