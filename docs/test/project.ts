import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { foldersIn, read, root } from './pages.js';

/** A reader's folder, with the example files and every package installed, until the suite ends. */
export function readersProject() {
  const folder = mkdtempSync(join(tmpdir(), 'gatewright-docs-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  cpSync(join(root, 'docs/examples'), folder, { recursive: true });
  cpSync(join(root, 'examples'), join(folder, 'examples'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const libraries = ['node_modules/vitest', 'node_modules/@types/node'];
  for (const path of [...foldersIn('packages'), ...foldersIn('tools'), ...libraries]) {
    const link = join(folder, 'node_modules', JSON.parse(read(`${path}/package.json`)).name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, path), link, 'junction');
  }
  return folder;
}
