import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveBlock } from '@gatewright/block';
import { portTypes } from '@gatewright/sim';
import { scratchFolder } from '@gatewright/testing';
import { expect, test } from 'vitest';
import { writeBlock } from '../src/new-block.js';

const workspace = () =>
  scratchFolder({
    'tsconfig.json': { references: [{ path: 'tools/sim' }] },
    'tools/cli/tsconfig.json': { references: [] },
    'tools/sim/package.json': {},
  });

test('a new block is named after itself throughout, and is listed for building', async () => {
  const folder = workspace();
  await writeBlock(folder, 'crc-32');
  const block = join(folder, 'packages/crc-32');
  expect(resolveBlock(block)).toMatchObject({
    root: { name: '@gatewright/crc-32' },
    top: 'gw_crc_32',
  });
  expect(readFileSync(join(block, 'src/ports.ts'), 'utf8')).toBe(await portTypes({ block }));
  expect(readFileSync(join(block, 'src/index.ts'), 'utf8')).toContain('export const crc32:');
  expect(JSON.parse(readFileSync(join(folder, 'tsconfig.json'))).references).toEqual([
    { path: 'packages/crc-32' },
    { path: 'tools/sim' },
  ]);
});

test.each([
  ['Gray Code', 'use lower case'],
  ['../up', 'use lower case'],
  ['2x', 'use lower case'],
  ['switch', 'reserved word'],
  ['sim', 'tools/sim exists already'],
])('the name %s is refused, and nothing is written', async (name, message) => {
  const folder = workspace();
  await expect(writeBlock(folder, name)).rejects.toThrow(message);
  expect(existsSync(join(folder, 'packages'))).toBe(false);
});
