import {
  type Bit,
  type Cell,
  initialBlock,
  lateLoads,
  type NetlistModule,
} from '@gatewright/yosys';
import type { Edit } from './adapt.js';
import { pin } from './cells.js';

// Yosys has two faults in how `initial` blocks fill memories. It lets every assignment win over
// `$readmem`, even an earlier one; and it unrolls loops in quadratic time, 12 s for 4,096 words.
// Both are mended by marks that are put into the source and found again in the netlist.

/** A write to this index, which no memory has, stands where a `$readmem` was called. */
export const fileLoadIndex = 2 ** 31 - 1;

const clearMark = '<gatewright:clear>';
const longestUnrolledLoop = 64;

const zero = String.raw`(?:\d*'s?[bodh]?)?0[0_]*|\{[^{};]+\{1'b0\}\}`;
const clearingLoop = new RegExp(
  String.raw`\bfor\s*\(\s*(?<type>int(?:eger)?\s+)?(?<index>\w+)\s*=(?<first>[^;\n]+);` +
    String.raw`\s*\k<index>\s*(?<relation><=?)(?<limit>(?:<<|[^;\n<>=&|?])+);` +
    String.raw`\s*\k<index>\s*(?:\+\+|\+=\s*1|=\s*\k<index>\s*\+\s*1)\s*\)\s*(?<block>begin\s+)?` +
    String.raw`(?<memory>\w+)\s*\[\s*\k<index>\s*\]\s*<?=\s*(?:${zero})\s*;(?<end>\s*end\b)?`,
  'g',
);

/** Replaces each long loop that only zeroes a memory with a mark that reads its two ends. */
export function* clearingLoopsAsMarks(code: string): Generator<Edit> {
  for (const { 0: text, index: offset } of code.matchAll(initialBlock)) {
    for (const { groups = {}, index: at } of text.matchAll(clearingLoop)) {
      const { type, index = '', first = '', relation, limit = '', memory = '' } = groups;
      // Clearing is done before all else, so nothing may come before it here either.
      const isFirstUse = !new RegExp(String.raw`\b${memory}\b`).test(text.slice(0, at));
      if (!isFirstUse || (groups.block && !groups.end)) continue;
      const past = relation === '<' ? `(${limit})` : `(${limit}) + 1`;
      const mark = `$display("${clearMark}", ${memory}[${first}], ${memory}[${past} - 1]);`;
      const isLong = `${past} > (${first}) + ${longestUnrolledLoop}`;
      const shortCut = `if (${isLong}) begin ${mark} ${type ? '' : `${index} = ${past};`} end else `;
      yield { start: offset + at, end: offset + at, text: shortCut };
    }
  }
}

/** Marks each `$readmem` that follows an initial assignment to its memory. */
export function* markFileLoads(code: string): Generator<Edit> {
  for (const { memory, start, end } of lateLoads(code)) {
    yield { start, end: start, text: `begin ${memory}[${fileLoadIndex}] = 0; ` };
    yield { start: end, end, text: ' end ' };
  }
}

export function isClearMark(cell: Cell): boolean {
  return cell.type === '$print' && cell.parameters.FORMAT?.startsWith(clearMark) === true;
}

/**
 * The read ports at the first and last entry of each range to clear. A range is undefined if Yosys
 * made registers of its memory; the loop then has to be unrolled after all.
 */
export function clearedRanges(netlist: NetlistModule): ([Cell, Cell] | undefined)[] {
  const cells = Object.values(netlist.cells);
  const reads = new Map<Bit | undefined, Cell>(
    cells
      .filter(({ type }) => type.startsWith('$memrd'))
      .map((cell) => [pin(cell, 'DATA')[0], cell]),
  );
  return cells.filter(isClearMark).map((mark) => {
    const values = pin(mark, 'ARGS');
    const [first, last] = [reads.get(values[0]), reads.get(values[values.length / 2])];
    const isConstant = (read: Cell): boolean =>
      pin(read, 'ADDR').every((bit) => typeof bit !== 'number');
    return first && last && isConstant(first) && isConstant(last) ? [first, last] : undefined;
  });
}
