import { basename, join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import { expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { expectMarkedFindings } from './support.js';

const wires = `
module t (input [1:0] a);
  wire b; // gatewright lint_allow unused-signal: for a probe
  wire c; //! unused-signal
  // gatewright lint_allow unused-signal, width-truncation -- for a probe
  // that comes later
  wire d = a;
  wire e = a; /* gatewright lint_allow unused-signal */ //! width-truncation
  // gatewright lint_off unused-signal
  wire f;
  // gatewright lint_on unused-signal
  wire g; //! unused-signal
  /* verilator lint_off UNUSED */ wire h; /* verilator lint_on UNUSED */
  // verilator lint_save
  // verilator lint_off WIDTH
  // verilator lint_off DECLFILENAME
  wire i = a; //! unused-signal
  // verilator lint_restore
  wire unused = a; //! width-truncation
  // gatewright lint passes this file
endmodule`;

test.each([
  ['LF', wires],
  ['a byte order mark and CRLF', `\uFEFF${wires.replaceAll('\n', '\r\n')}`],
])('comments waive a line or a stretch, with %s', (_, text) => expectMarkedFindings(text));

test('a wrong waiver is an error, and waives nothing', async () => {
  const findings = await expectMarkedFindings(`
module t;
  wire a; /* gatewright lint_allow unused-signals */ //! bad-waiver unused-signal
  /* gatewright lint_off */ //! bad-waiver
  /* gatewright lint_of latch */ //! bad-waiver
  /* gatewright lint_off compile */ //! bad-waiver
endmodule`);
  expect(findings[1]).toMatchObject({
    severity: 'error',
    message: 'there is no rule "unused-signals". Did you mean "unused-signal"?',
  });
});

test('an included file has its own waivers', async () => {
  const folder = scratchFolder({
    'my rtl/t.v': 'module t;\n`include "wires.vh"\nendmodule',
    'my rtl/wires.vh': 'wire a; // gatewright lint_allow unused-signal\nwire b;\n',
  });
  expect(await lint({ sources: [join(folder, 'my rtl/t.v')], top: 't' })).toMatchObject([
    { file: join(folder, 'my rtl/wires.vh'), line: 2, message: 'nothing reads b' },
  ]);
});

async function lintPackage(own, theirs) {
  const manifest = (top, sources, waive) => ({ top, sources, lint: waive && { waive } });
  const block = scratchFolder({
    'package.json': {
      name: 'mine',
      dependencies: { theirs: '1' },
      gatewright: manifest('t', ['rtl/t.v', 'old/s.v'], own),
    },
    'rtl/t.v': 'module t; wire a; s u0 (); d u1 (); endmodule',
    'old/s.v': 'module s; wire a; endmodule',
    'node_modules/theirs/package.json': {
      name: 'theirs',
      gatewright: manifest('d', ['d.v'], theirs),
    },
    'node_modules/theirs/d.v': 'module d; wire a; endmodule',
  });
  const findings = await lint({ block });
  return findings.map(({ file, rule }) => (rule === 'bad-waiver' ? rule : basename(file)));
}

const rule = 'unused-signal';

test.each([
  ['nothing', undefined, undefined, ['d.v', 's.v', 't.v']],
  ['everything', [{ rule }], undefined, []],
  ['a file', [{ rule, file: 'rtl/t.v', reason: 'probes' }], undefined, ['d.v', 's.v']],
  ['a folder', [{ rule, file: 'old/' }], undefined, ['d.v', 't.v']],
  ["only a dependency's own files", undefined, [{ rule }], ['s.v', 't.v']],
  ['no unknown rule', [{ rule }, { rule: 'lach' }], undefined, ['bad-waiver']],
  ['no missing file', [{ rule }, { rule, file: 'gone.v' }], undefined, ['bad-waiver']],
])('a manifest waives %s', async (_, own, theirs, expected) => {
  expect(await lintPackage(own, theirs)).toEqual(expected);
});

test("the manual's example is clean", async () => {
  expect(await lint({ sources: [new URL('hold.v', import.meta.url)], top: 'hold' })).toEqual([]);
});
