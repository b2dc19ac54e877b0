import type { Edit } from './adapt.js';

// Rewrites the system tasks and assertions that Yosys does not know, or gets wrong, as `$display`
// calls with markers in them. messages.ts and format.ts find the markers again.

/** Splits a `$display` format into the stop that it stands for, if any, and the rest. */
export const stopMarker = /^(?:<gatewright:(finish|fatal|assertion)>)?([\s\S]*)/;

/** Stands for `%m`, which Yosys takes for the name of the module instead of the instance. */
export const scopeMarker = '<gatewright:scope>';

/** A 64-bit argument that stands for `$time`. */
export const timeMarker = 0x9e37_79b9_7469_6d65n;

const printingCall = /\$(?:display|write|fatal|error|warning|info)[^;]*/g;

const markers: Record<string, string | undefined> = {
  finish: '<gatewright:finish>',
  stop: '<gatewright:finish>',
  fatal: '<gatewright:fatal>',
  error: '<gatewright:assertion>',
  warning: 'WARNING: ',
  info: 'INFO: ',
};

/** The offset just past the parenthesis that closes the one at `open`. */
function pastClosing(code: string, open: number): number {
  let depth = 0;
  for (let at = open; at < code.length; at++) {
    if (code[at] === '(') depth++;
    if (code[at] === ')' && --depth === 0) return at + 1;
  }
  return code.length;
}

/** Yosys knows no `$finish` or `$fatal` in an `always` block, but it does know `$display`. */
export function* stopsAsDisplays(code: string, keepLines: ReadonlySet<number>): Generator<Edit> {
  const call =
    /(?<![\w$])\$(finish|stop|fatal|error|warning|info)\b(\s*\(\s*(?:\d+\s*(?=[,)]))?)?/g;
  for (const { 0: whole, 1: task = '', 2: opening, index: start } of code.matchAll(call)) {
    if (keepLines.size > 0 && keepLines.has(code.slice(0, start).split('\n').length)) continue;
    const end = start + whole.length;
    const joint = opening === undefined ? ')' : /[,)]/.test(code.charAt(end)) ? '' : ', ';
    const newlines = whole.replace(/[^\n]/g, '');
    yield { start, end, text: `$display("${markers[task] ?? ''}"${joint}${newlines}` };
  }
}

/** Yosys knows no `assert (x) else action`, which is `if (x) ; else action`. */
export function* assertionsAsIfs(code: string): Generator<Edit> {
  // The pattern is slow, and most files have no use for it.
  if (!code.includes('assert')) return;
  const assertion = /(?:(?<!begin\s*:\s*)(?<=(?:;|begin|end)\s*)\b\w+[ \t]*:[ \t]*)?\bassert\s*\(/g;
  for (const { 0: whole, index: start } of code.matchAll(assertion)) {
    const end = start + whole.length;
    const past = pastClosing(code, end - 1);
    if (!/^\s*else\b/.test(code.slice(past, past + 200))) continue;
    const isCaseItem = /^(?:\d|default\b)/.test(whole);
    const label = isCaseItem ? whole.slice(0, whole.indexOf(':') + 1) : '';
    yield { start, end, text: `${label} if (${whole.replace(/[^\n]/g, '')}` };
    yield { start: past, end: past, text: ' ;' };
  }
}

export function* scopesAsMarkers(verilog: string, code: string): Generator<Edit> {
  for (const { 0: blanked, index: start } of code.matchAll(/" *"/g)) {
    const end = start + blanked.length;
    const literal = verilog.slice(start, end);
    const statement = code.slice(code.lastIndexOf(';', start) + 1, start);
    if (!/%m/i.test(literal) || statement.search(printingCall) < 0) continue;
    yield {
      start,
      end,
      text: literal.replace(/%[%m]/gi, (field) => (field === '%%' ? field : scopeMarker)),
    };
  }
}

/** Yosys prints `$time` as 0 with `%d`, and never returns from `%h`. It only knows `%t`. */
export function* timesAsMarkers(verilog: string, code: string): Generator<Edit> {
  for (const { 0: call, index: offset } of code.matchAll(printingCall)) {
    if (/%\d*t/i.test(verilog.slice(offset, offset + call.length))) continue;
    for (const { 0: name, index } of call.matchAll(/(?<=[(,]\s*)\$time(?=\s*[,)])/g)) {
      yield { start: offset + index, end: offset + index + name.length, text: `64'd${timeMarker}` };
    }
  }
}
