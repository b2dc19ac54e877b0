import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@gatewright/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { readNoisy } from './read-vcd.js';
import { available, fixture } from './support.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** A user's project, whose test files each have a testbench of fixtures/noisy.v. */
function project(bodies, options, others = {}) {
  const design = { sources: [fileURLToPath(fixture('noisy.v'))], top: 'noisy', ...options };
  const head = `import { testbench } from '${new URL('../dist/vitest.js', import.meta.url)}';
    const test = testbench(${JSON.stringify(design)});`;
  const files = Object.entries(bodies).map(([name, body]) => [`${name}.test.js`, head + body]);
  const cwd = scratchFolder({ ...Object.fromEntries(files), ...others });
  symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'));
  const settings = { cwd, env: { GATEWRIGHT_VCD_MB: '1' }, reject: false, preferLocal: true };
  const run = (...args) =>
    execa({ ...settings, detached: true })`vitest run --no-cache --maxWorkers=2 ${args}`;
  const failures = async () => {
    await run('--reporter=junit', '--outputFile=results.xml');
    return readFileSync(join(cwd, 'results.xml'), 'utf8');
  };
  return { cwd, run, failures };
}

const steps = (name, cycles) => `test('${name}', ({ dut }) => dut.step(${cycles}));`;

test('tests with one vcd option get a file each, which a rerun replaces', async () => {
  const { cwd, run } = project(
    { a: steps('same', 1) + steps('same', 2) + steps('third', 3), b: steps('same', 4) },
    { vcd: 'waves/x.vcd', simulator: 'embedded' },
  );
  const endOf = (name) => readNoisy(join(cwd, 'waves', name)).end;
  const ends = () => readdirSync(join(cwd, 'waves')).map(endOf).sort();
  for (const pool of ['forks', 'threads']) {
    expect((await run(`--pool=${pool}`)).exitCode).toBe(0);
    expect(ends()).toEqual([10, 20, 30, 40]);
  }
  await run('-t', 'third');
  expect(endOf('x.vcd')).toBe(30);
  expect(ends().filter((end) => end === 30)).toHaveLength(1);
});

test('Ctrl-C under vitest leaves the file whole', async () => {
  const body = `test('a', async ({ dut }) => {
    await dut.step(3000);
    setTimeout(() => process.kill(0, 'SIGINT'), 20);
    await dut.step(1e9);
  });`;
  const { cwd, run } = project({ a: body }, { vcd: 'x.vcd', simulator: 'embedded' });
  expect((await run()).exitCode).toBe(130);
  expect(readNoisy(join(cwd, 'x.vcd')).end).toBeGreaterThanOrEqual(30_000);
});

test.each(available)('the report of a long test on %s has the end of it', async (simulator) => {
  const body = `test('long', async ({ dut }) => {
    dut.set({ tag: 9 });
    for (let cycle = 0; cycle < 600; cycle++) await dut.sample(['count']);
    await dut.step(${simulator === 'icarus' ? 9400 : 1_999_400});
    await dut.expect({ count: 0 });
  });`;
  const report = await project({ a: body }, { simulator }).failures();
  const cycles = simulator === 'icarus' ? 10_000 : 2_000_000;
  expect(report).toMatch(new RegExp(`^count .*\\|${cycles}$`, 'm'));
  expect(report).toContain('only the end');
  expect(report).not.toContain('other outputs');
  const file = readNoisy(/Waveform: (.*)/.exec(report)[1]);
  expect([file.end, file.last('tag')]).toEqual([10 * cycles, 9]);
  expect(file.bytes).toBeGreaterThan(300_000);
  expect(file.bytes).toBeLessThanOrEqual(1_000_000);
});

test('a report draws the ports where no waveform can be written', async () => {
  const body =
    "test('a', async ({ dut }) => { await dut.step(3); await dut.expect({ count: 0 }); });";
  const report = await project({ a: body }, { simulator: 'embedded' }, { build: '' }).failures();
  expect(report).toMatch(/^count .*\|2 +\|3$/m);
  expect(report).toMatch(/The waveform .*build.waves.* cannot be written/);
});
