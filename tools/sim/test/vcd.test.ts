import { lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@gatewright/testing';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { simulate } from '../src/index.js';
import { readNoisy } from './read-vcd.js';
import { available, fixture, start, startText } from './support.js';

const noisy = { sources: [fileURLToPath(fixture('noisy.v'))], top: 'noisy' };

function limitTo(megabytes) {
  vi.stubEnv('GATEWRIGHT_VCD_MB', megabytes);
  onTestFinished(vi.unstubAllEnvs);
}

function runScript(options, body) {
  const script = `import { simulate } from '${new URL('../dist/index.js', import.meta.url)}';
    const dut = await simulate(${JSON.stringify({ ...noisy, ...options })});
    ${body}`;
  const env = { GATEWRIGHT_VCD_MB: '1' };
  return execa({ env, reject: false, detached: true })`node --input-type=module -e ${script}`;
}

describe.each(available)('%s', (simulator) => {
  test.each([
    ['process.exit', 'process.exit(3)', { exitCode: 3 }],
    ['an uncaught error', 'throw new Error()', { exitCode: 1 }],
    ['Ctrl-C in a loop', "process.kill(0, 'SIGINT'); for (;;);", { signal: 'SIGINT' }],
    ['SIGKILL', "process.kill(process.pid, 'SIGKILL')", { signal: 'SIGKILL' }],
  ])('the file is whole up to %s', async (_, ending, outcome) => {
    const vcd = join(scratchFolder(), 'x.vcd');
    const body = `await dut.step(20); dut.set({ tag: 7 }); await dut.get('count'); ${ending}`;
    expect(await runScript({ simulator, vcd }, body)).toMatchObject(outcome);
    const file = readNoisy(vcd);
    expect([file.start, file.end, file.last('tag')]).toEqual([0, 200, 7]);
  });

  test.each(['SIGINT', 'SIGTERM'])('%s in a long run leaves its end', async (signal) => {
    const folder = scratchFolder();
    const vcd = join(folder, 'x.vcd');
    const body = 'await dut.step(3000); console.log(); await dut.step(1e9);';
    const script = runScript({ simulator, vcd }, body);
    script.stdout.once('data', () => setTimeout(() => process.kill(-script.pid, signal), 30));
    expect((await script).signal).toBe(signal);
    expect(readNoisy(vcd).end).toBeGreaterThanOrEqual(30_000);
    expect(readdirSync(folder)).toEqual(['x.vcd']);
  });

  test('the end of a long run is kept, with the values that were set before it', async () => {
    limitTo('1');
    const vcd = join(scratchFolder(), 'x.vcd');
    const dut = await start({ ...noisy, simulator, vcd });
    dut.set({ tag: 42 });
    await dut.step(4000);
    await dut.close();
    const file = readNoisy(vcd);
    expect(file.history('tag')).toEqual([[file.start, 42]]);
    expect(file.end).toBe(40_000);
    expect(file.bytes).toBeGreaterThan(450_000);
    expect(file.bytes).toBeLessThanOrEqual(1_000_000);
  });

  test('simulations that run at once get a file each, and a later one the first again', async () => {
    const folder = scratchFolder();
    const options = { ...noisy, simulator, vcd: join(folder, 'x.vcd') };
    const ends = () => readdirSync(folder).map((name) => [name, readNoisy(join(folder, name)).end]);
    const [first, second] = [await start(options), await start(options)];
    await first.step(1);
    await second.step(2);
    await runScript(options, 'await dut.step(3);');
    await first.close();
    await (await start(options)).step(4);
    expect(Object.fromEntries(ends())).toEqual({ 'x.vcd': 40, 'x.2.vcd': 20, 'x.3.vcd': 30 });
  });

  test.runIf(process.platform === 'linux')('a full disk is named', async () => {
    await expect(simulate({ ...noisy, simulator, vcd: '/dev/full' })).rejects.toThrow(
      /waveform \/dev\/full cannot be written.*no space/,
    );
  });
});

test.runIf(available.includes('icarus'))(
  "a design's own $dumpvars does not take the file",
  async () => {
    const folder = scratchFolder();
    const verilog = `module top(input clk, output reg [7:0] count = 0);
    initial begin $dumpfile("${folder}/own.vcd"); $dumpvars(0, top); end
    always @(posedge clk) count <= count + 1; endmodule`;
    const vcd = join(folder, 'x.vcd');
    await (await startText(verilog, { simulator: 'icarus', vcd, onOutput() {} })).step(3);
    expect(readNoisy(vcd).end).toBe(30);
  },
);

test('Ctrl-C is not lost when the simulation closes before Node has seen it', async () => {
  const body = `await dut.step(500); process.kill(process.pid, 'SIGINT'); await dut.close();
    console.log('went on');`;
  const options = { simulator: 'embedded', vcd: join(scratchFolder(), 'x.vcd') };
  expect(await runScript(options, body)).toMatchObject({ signal: 'SIGINT', stdout: '' });
});

test('a link to the file stays a link', async () => {
  limitTo('1');
  const folder = scratchFolder();
  symlinkSync('real.vcd', join(folder, 'link.vcd'));
  await (await start({ ...noisy, vcd: join(folder, 'link.vcd') })).step(2000);
  expect(lstatSync(join(folder, 'link.vcd')).isSymbolicLink()).toBe(true);
  expect(readNoisy(join(folder, 'real.vcd')).end).toBe(20_000);
});

test('a limit that is no size is refused', async () => {
  limitTo('big');
  const vcd = join(scratchFolder(), 'x.vcd');
  await expect(simulate({ ...noisy, vcd })).rejects.toThrow('GATEWRIGHT_VCD_MB must be a number');
});
