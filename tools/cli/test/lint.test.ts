import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import { expect, test } from 'vitest';
import { gatewright, jsonLines } from './gatewright.js';

const source = `module t #(parameter DRIVEN = 1) (input [7:0] a, output [3:0] y);
  if (DRIVEN) assign y = a;
endmodule
`;

async function lint(...options) {
  const cwd = scratchFolder({ 't.v': source });
  return { ...(await gatewright(['lint', 't.v', '--top', 't', ...options], { cwd })), cwd };
}

test('a warning shows its line and a caret, and fails only under --strict', async () => {
  const [plain, strict] = await Promise.all([lint(), lint('--strict')]);
  expect(plain.stdout.split('\n')).toEqual([
    't.v:2:22: warning: a has 8 bits, but y has 4 [width-truncation]',
    '    if (DRIVEN) assign y = a;',
    '                       ^',
    '0 errors, 1 warning',
  ]);
  expect([plain.exitCode, strict.exitCode]).toEqual([0, 1]);
});

test('an error exits with 1, and is a line of JSON', async () => {
  const { stdout, exitCode, cwd } = await lint('--param', 'DRIVEN=0', '--json');
  expect(jsonLines(stdout)).toMatchObject([
    {
      file: join(cwd, 't.v'),
      line: 1,
      severity: 'error',
      rule: 'undriven',
      message: 'nothing drives the output y',
    },
  ]);
  expect(exitCode).toBe(1);
});

test('a clean block gives no JSON', async () => {
  expect(await gatewright(['lint', 'counter', '--strict', '--json'])).toMatchObject({
    stdout: '',
    exitCode: 0,
  });
});
