import { codeOnly } from '@gatewright/block';
import { clearingLoopsAsMarks, markFileLoads } from './initial-memories.js';
import {
  assertionsAsIfs,
  scopesAsMarkers,
  stopsAsDisplays,
  timesAsMarkers,
} from './system-tasks.js';

// Yosys reads Verilog as a synthesis tool does. These textual changes, which keep every line
// where it is, make it see what a simulator sees.

export interface Adaptation {
  /** Lines on which `$error` and its kin are elaboration checks, which Yosys runs itself. */
  readonly keepLines: ReadonlySet<number>;
  /** Whether to obey `translate_off` comments, which simulators ignore. */
  readonly translateOff: boolean;
  /** Whether to leave the loops that clear memories to Yosys. */
  readonly unroll?: boolean;
}

/** Replaces the text between two offsets. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function adaptForSimulation(verilog: string, adaptation: Adaptation): string {
  const code = codeOnly(verilog);
  const edits = [
    ...stopsAsDisplays(code, adaptation.keepLines),
    ...assertionsAsIfs(code),
    ...scopesAsMarkers(verilog, code),
    ...timesAsMarkers(verilog, code),
    ...markFileLoads(code),
    ...(adaptation.unroll ? [] : clearingLoopsAsMarks(code)),
  ];
  let [adapted, copied] = ['', 0];
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    adapted += verilog.slice(copied, start) + text;
    copied = end;
  }
  // Renaming a pragma is the one way to switch it off.
  const pragma = adaptation.translateOff
    ? /\b(?:full|parallel)_case\b/g
    : /\b(?:(?:full|parallel)_case|translate_(?:off|on))\b/g;
  return (adapted + verilog.slice(copied)).replace(pragma, 'ignored_$&');
}
