import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@gatewright/testing';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { simulate } from '../src/index.js';
import { fixture, fixtureDesign, native, start } from './support.js';

const spinner = fixtureDesign('spinner');

/** Every running process. Zombies have ended. */
async function processTable() {
  const { stdout } = await execa('ps', ['-A', '-o', 'pid=,ppid=,pgid=,stat=']);
  return stdout
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , , state]) => !state.startsWith('Z'))
    .map(([pid, parent, group]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
    }));
}

async function simulatorOf(parentId) {
  const leaders = (await processTable()).filter(
    ({ pid, parent, group }) => parent === parentId && pid === group,
  );
  expect(leaders).toHaveLength(1);
  return leaders[0].pid;
}

async function expectGone(groupId) {
  const members = async () => (await processTable()).filter(({ group }) => group === groupId);
  await expect.poll(members, { timeout: 10_000 }).toEqual([]);
}

function runScript(simulator, body) {
  const options = { sources: [fileURLToPath(fixture('spinner.v'))], top: 'spinner', simulator };
  const script = `import { simulate } from '${new URL('../dist/index.js', import.meta.url)}';
    const dut = await simulate(${JSON.stringify(options)});
    ${body}`;
  return execa('node', [join(scratchFolder({ 'script.mjs': script }), 'script.mjs')], {
    ipc: true,
    reject: false,
  });
}

describe.each(native)('%s', (simulator) => {
  test('ends when it is closed', async () => {
    const dut = await start({ ...spinner, simulator });
    const pid = await simulatorOf(process.pid);
    await dut.close();
    await expectGone(pid);
  });

  test('is reported when it dies', async () => {
    const dut = await start({ ...spinner, simulator });
    process.kill(await simulatorOf(process.pid), 'SIGKILL');
    await expect(dut.step()).rejects.toThrow('was killed by SIGKILL');
  });

  test('is stopped when it spins', async () => {
    const dut = await start({ ...spinner, simulator, hangTimeout: 2000 });
    const pid = await simulatorOf(process.pid);
    dut.set({ spin: 1 });
    await expect(dut.step()).rejects.toThrow('has not answered for 2 s');
    await expectGone(pid);
  });

  test('may be given all the time that it needs', async () => {
    const dut = await start({ ...spinner, simulator, hangTimeout: Infinity });
    await dut.step(20_000);
    await dut.expect({ count: 20_000 % 256 });
  });

  test.each(['SIGINT', 'SIGKILL'])('does not outlive a parent that gets %s', async (signal) => {
    const parent = runScript(
      simulator,
      'dut.set({ spin: 1 }); setTimeout(() => process.send(1), 50); await dut.step();',
    );
    await parent.getOneMessage();
    const pid = await simulatorOf(parent.pid);
    parent.kill(signal);
    expect((await parent).signal).toBe(signal);
    await expectGone(pid);
  });

  test('does not keep Node running when nobody closes it', async () => {
    const { stdout, exitCode } = await runScript(
      simulator,
      "await dut.step(3); console.log(String(await dut.get('count')));",
    );
    expect({ stdout, exitCode }).toEqual({ stdout: '3', exitCode: 0 });
  });
});

test.each([
  ['icarus', /(?:iverilog|vvp) is not on the PATH.*apt install iverilog/],
  ['verilator', /is not on the PATH.*apt install/],
])('a missing %s says how to install it', async (simulator, message) => {
  vi.stubEnv('PATH', scratchFolder());
  onTestFinished(vi.unstubAllEnvs);
  await expect(simulate({ ...spinner, simulator })).rejects.toThrow(message);
});
