import { scratchFolder } from '@gatewright/testing';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { bin, gatewright, jsonLines } from './gatewright.js';

const source = `class c #(N = 1);
  rand enum {A, B} kind; rand bit [63:0] wide; rand bit m[N][2];
  constraint k { kind == B; wide == '1; foreach (m[i, j]) m[i][j] == j; }
  function void post_randomize(); $display("drawn"); endfunction
endclass
module t; c o = new; initial begin assert (o.randomize()); assert (o.randomize() with { kind == A; }); end endmodule`;

const run = (...words) =>
  gatewright(['randomize', 'c.sv', ...words], { cwd: scratchFolder({ 'c.sv': source }) });

test('each draw is a line of JSON, and what the class prints goes to stderr', async () => {
  const line = '{"kind":"B","wide":"18446744073709551615","m":[[0,1],[0,1]]}';
  expect(await run('--class', 'c', '--param', 'N=2', '--count', '2', '--json')).toMatchObject({
    stdout: `${line}\n${line}`,
    stderr: 'drawn\ndrawn',
    exitCode: 0,
  });
});

test('with no class the initial blocks run, and a failed assertion fails the command', async () => {
  expect(await run()).toMatchObject({
    stdout: 'drawn',
    stderr: expect.stringMatching(/together: k, \(inline\)[^]*c\.sv:6: assertion failed/),
    exitCode: 1,
  });
});

/** Runs the command with nobody reading one of its two pipes. */
function runUnread(stream, text, ...words) {
  const running = execa(process.execPath, [bin, 'randomize', 'c.sv', ...words], {
    cwd: scratchFolder({ 'c.sv': text }),
    reject: false,
  });
  running[stream].destroy();
  return running;
}

test('an error fails the command, though a closed pipe then ends it', async () => {
  const text = 'module t; initial begin $error("no"); forever #1 $display("on"); end endmodule';
  expect((await runUnread('stdout', text)).exitCode).toBe(1);
});

test('every result is written when only stderr is closed', async () => {
  const words = ['--class', 'c', '--count', '600', '--json'];
  const { stdout, exitCode } = await runUnread('stderr', source, ...words);
  expect([jsonLines(stdout).length, exitCode]).toEqual([600, 0]);
});
