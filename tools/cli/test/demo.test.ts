import { readdirSync } from 'node:fs';
import { findFault } from '@gatewright/sudoku-core';
import { scratchFolder } from '@gatewright/testing';
import { expect, test } from 'vitest';
import { gatewright, plainText } from './gatewright.js';

test('the tour shows five right answers as plain text, and leaves no file', async () => {
  const cwd = scratchFolder();
  const env = { TMPDIR: cwd, GATEWRIGHT_CACHE: cwd, GATEWRIGHT_SIM: 'embedded' };
  const { stdout, stderr, exitCode } = await gatewright(['demo'], { cwd, env });
  expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 });
  expect(stdout).toMatch(plainText);
  expect(readdirSync(cwd)).toEqual([]);

  const [, lcd, solved, generated, queens, table] = stdout.split('$ gatewright ');
  const cells = (text) => /┌[^]*┘/.exec(text)[0].replace(/[^\d.]/g, '');
  expect(lcd).toContain('│381654729 ');
  expect(findFault(/[\d.]{81}/.exec(solved)[0], cells(solved))).toBeUndefined();
  expect(cells(generated)).toHaveLength(81);
  expect(queens).toContain('92 solutions');
  const samples = [...table.matchAll(/^ *(\d+) +(-?\d+) /gm)];
  expect(samples).toHaveLength(16);
  for (const [, x, y] of samples) {
    expect(Math.abs(y - 1024 * Math.sin((Math.PI * x) / 512))).toBeLessThanOrEqual(0.5);
  }
});
