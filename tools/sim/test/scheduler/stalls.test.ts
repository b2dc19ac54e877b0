import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@gatewright/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { fixture } from '../support.js';

const options = { sources: [fileURLToPath(fixture('accumulator.v'))], top: 'accumulator' };

function runScript(body, { ipc = false } = {}) {
  const script = `import { simulate } from '${new URL('../../dist/index.js', import.meta.url)}';
    const dut = await simulate(${JSON.stringify(options)});
    ${body}`;
  const path = join(scratchFolder({ 'script.mjs': script }), 'script.mjs');
  return execa('node', [path], { ipc, reject: false });
}

test('a script can catch the deadlock that close() finds', async () => {
  const result = await runScript(`dut.fork(() => dut.event().wait());
    await dut.close().catch((error) => console.log(error.name));`);
  expect(result).toMatchObject({ stdout: 'DeadlockError', stderr: '', exitCode: 0 });
});

test('a monitor that waits for a quiet thread is no deadlock under a test runner', async () => {
  const result = await runScript(
    `const { Worker } = await import('node:worker_threads');
    const { once } = await import('node:events');
    const late = "setTimeout(() => require('worker_threads').parentPort.postMessage(0), 3000)";
    dut.background(() => once(new Worker(late, { eval: true }), 'message'));
    await dut.step();
    await dut.close();`,
    { ipc: true },
  );
  expect(result).toMatchObject({ stderr: '', exitCode: 0 });
});
