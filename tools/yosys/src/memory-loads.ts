import { readFileSync } from 'node:fs';
import { codeOnly, type Design } from '@gatewright/block';
import { CompileError } from './errors.js';
import type { Sandbox } from './sandbox.js';

// Yosys lets every initial assignment to a memory win over `$readmem`, even an earlier one. The
// common idiom of clearing a ROM and then loading it would leave it empty.

/** A `$readmem` call that follows an initial assignment to its memory. */
export interface LateLoad {
  readonly memory: string;
  readonly start: number;
  readonly end: number;
  /** Whether the memory is assigned after the call too. */
  readonly assignedLater: boolean;
}

/** An `initial` block, taken to run up to the next thing that cannot be inside one. */
export const initialBlock =
  /\binitial\b[^]*?(?=\b(?:initial|always\w*|function|task|endmodule)\b)/g;
const fileLoad = /\$readmem[hb]\s*\([^;]*?,\s*(\w+)\s*[,)][^;]*;/g;

/** `code` has no comments or strings. */
export function* lateLoads(code: string): Generator<LateLoad> {
  const blocks = [...code.matchAll(initialBlock)];
  const all = blocks.map(([text]) => text).join('');
  let passed = 0;
  for (const { 0: text, index: offset } of blocks) {
    for (const { 0: call, 1: memory = '', index: at } of text.matchAll(fileLoad)) {
      const assignment = new RegExp(String.raw`\b${memory}\s*\[[^;]*\]\s*<?=(?!=)`);
      if (!assignment.test(all.slice(0, passed + at))) continue;
      const assignedLater = assignment.test(all.slice(passed + at));
      yield { memory, start: offset + at, end: offset + at + call.length, assignedLater };
    }
    passed += text.length;
  }
}

/** Commands that make late loads win. Cells that hold a file's words are named for line 0. */
export function orderLoads(design: Design, sandbox: Sandbox): string[] {
  return design.sources.flatMap((file, index) => {
    const code = codeOnly(readFileSync(file, 'latin1'));
    const source = sandbox.sources[index]?.replace('/', '?') ?? '';
    return Array.from(lateLoads(code), ({ memory, start, assignedLater }) => {
      if (assignedLater) {
        throw new CompileError(
          `Yosys cannot keep assignments to ${memory} both before and after $readmem; ` +
            'put the later values in the file',
          { file, line: code.slice(0, start).split('\n').length },
        );
      }
      const cells = ['?', '*.'].map((scope) => `c:$meminit$${scope}${memory}$${source}:0$*`);
      return `setparam -set PRIORITY ${2 ** 30} ${cells.join(' ')}`;
    });
  });
}
