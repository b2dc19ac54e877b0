import { expect, test } from 'vitest';
import { read } from './support.js';

const design = (binds) => ({
  'top.sv': `module checks(input clk, a); always @(posedge clk) assert (a); endmodule
    module top(input clk, a); endmodule
    ${binds}`,
});

test('a bind in a module that nothing instantiates is not lost', async () => {
  const files = design('module binds; bind top checks u (.*); endmodule');
  await expect(read(files)).rejects.toThrow('top.sv:3: this bind would do nothing');
  await expect(read(files, { purpose: 'synthesis' })).resolves.toMatchObject({ effects: [] });
});

test('one that a macro leaves out does not count, and one outside a module works', async () => {
  const unused = 'module binds; `ifdef NEVER bind top checks u (.*); `endif endmodule';
  const { effects } = await read(design(`${unused} bind top checks v (.*);`));
  expect(effects).toMatchObject([{ kind: 'assertion' }]);
});
