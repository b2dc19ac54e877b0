import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { bin, gatewright, plainText, scratch } from './gatewright.js';

/** The command that `words` name and all below it, found from the help alone. */
async function walk(words) {
  const { stdout } = await gatewright([...words, '--help']);
  const section = (title) => new RegExp(`^${title}:\\n((?: .*\\n?)+)`, 'm').exec(stdout)?.[1] ?? '';
  const children = section('Commands').match(/(?<=^ {2})(?!help\b)\S+/gm) ?? [];
  const name = ['gatewright', ...words].join(' ');
  // Two spaces set a remark off from its example.
  const [example] = section('Examples?')
    .trim()
    .split(/\s{2,}/);
  const below = await Promise.all(children.map((child) => walk([...words, child])));
  return [{ name, example, isGroup: children.length > 0 }, ...below.flat()];
}

/** Runs a line as a newcomer would: in a bare project, with nothing but Node and the command. */
function newcomer() {
  const tools = scratch();
  symlinkSync(process.execPath, join(tools, 'node'));
  symlinkSync(bin, join(tools, 'gatewright'));
  const env = { PATH: tools, GATEWRIGHT_CACHE: join(tools, 'cache'), GATEWRIGHT_SIM: 'embedded' };
  // The second run of a line has the same path, and so finds the models of the first.
  const cwd = join(tools, 'project');
  return (line) => {
    rmSync(cwd, { recursive: true, force: true });
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{ "name": "mine" }');
    return execa(line, { shell: true, cwd, env, input: '', reject: false });
  };
}

const commands = await walk([]);

test('the walk reaches the commands of a group', () => {
  expect(commands.map(({ name }) => name)).toContain('gatewright sudoku generate');
});

describe.each(commands)('$name', ({ name, example, isGroup }) => {
  test('has an example in its help', () => {
    expect(example).toContain(name);
  });

  test.skipIf(isGroup)('prints plain text to a pipe, and ends quietly if that closes', async () => {
    const run = newcomer();
    // demo.test.ts reads the whole tour, which is too slow to take twice.
    if (name !== 'gatewright demo') {
      const { stdout, stderr, exitCode } = await run(example);
      expect({ stderr, exitCode }).toEqual({ stderr: '', exitCode: 0 });
      expect(stdout).toMatch(plainText);
    }

    const unread = run(example);
    unread.stdout.destroy();
    expect(await unread).toMatchObject({ stderr: '', exitCode: 0 });
  });
});
