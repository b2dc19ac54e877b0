// In `N > 1 ? a[N-1:1] : a` the select runs backwards when N is 1, and is then never evaluated.
// slang reports nothing, but leaves all the code around it without types. With its bounds put in
// order the select is as wide as before, and the same wherever it was in order already.
import {
  type Edit,
  insideBracket,
  isSymbol,
  oneLine,
  type Repair,
  type Sources,
} from '../slang/edits.js';
import { parsePlace } from '../source/locations.js';
import type { Token } from '../source/tokens.js';
import type { Located } from '../tree/nodes.js';
import { locate } from '../tree/walk.js';
import { isHarmless } from './harmless-errors.js';

/** The smallest piece of source around each invalid node that has no other inside it. */
function holesIn(node: object, around: Located): Located[] {
  const { kind, child } = node as { kind?: string; child?: Located };
  const own = kind === 'Invalid' ? (child ?? {}) : (node as Located);
  const nearest = own.source_line_end === undefined ? around : own;
  const inner = Object.values(node).flatMap((value: unknown) =>
    typeof value === 'object' && value ? holesIn(value, nearest) : [],
  );
  return kind === 'Invalid' && inner.length === 0 ? [nearest] : inner;
}

/** The colon between the bounds, which is the first that belongs to no `?`, `::`, `+:` or `-:`. */
function colonAmong(tokens: readonly Token[], inside: readonly number[]): number | undefined {
  let questions = 0;
  return inside.find((at) => {
    if (isSymbol(tokens[at], '?')) questions++;
    const isAlone = !isSymbol(tokens[at - 1], ':+-') && !isSymbol(tokens[at + 1], ':');
    return isSymbol(tokens[at], ':') && isAlone && questions-- === 0;
  });
}

/** Where the name begins that is selected from at `open`, such as `u.words[i]` or `p::TABLE`. */
function startOfName(tokens: readonly Token[], open: number): number {
  let at = open - 1;
  for (let depth = 0; at > 0 && (depth > 0 || isSymbol(tokens[at], ']')); at--) {
    if (isSymbol(tokens[at], ']')) depth++;
    if (isSymbol(tokens[at], '[')) depth--;
  }
  if (isSymbol(tokens[at - 1], '.')) return startOfName(tokens, at - 1);
  return isSymbol(tokens[at - 1], ':') && isSymbol(tokens[at - 2], ':') ? at - 3 : at;
}

/** Nothing for a bracket that is no such select, or whose bounds have been put in order. */
function inOrder(file: string, tokens: readonly Token[], open: number): Edit[] {
  const inside = insideBracket(tokens, open);
  const [colon, close] = [colonAmong(tokens, inside), inside.at(-1)];
  const name = tokens.slice(startOfName(tokens, open), open);
  const bounds = tokens.slice(open + 1, close);
  if (colon === undefined || name[0]?.kind !== 'word') return [];
  if (bounds.some(({ text }) => text === '$increment')) return [];
  const left = `int'(${oneLine(tokens.slice(open + 1, colon))})`;
  const right = `int'(${oneLine(tokens.slice(colon + 1, close))})`;
  const isReversed = `(${left} - ${right}) * $increment(${oneLine(name)}) < 0`;
  const text = `(${isReversed} ? ${right} : ${left}) : (${isReversed} ? ${left} : ${right})`;
  return bounds.map((token, at) => ({ file, token, text: at === 0 ? text : '' }));
}

function orderSelectsIn(hole: Located, sources: Sources): Edit[] {
  const {
    source_file_end: file = '',
    source_line_end: line = 0,
    source_column_end: past = 0,
  } = hole;
  const first = sources.cursorAt(locate(hole));
  const last = sources.cursorAt(parsePlace(`${file}:${line}:${past - 1}`));
  if (!first || first.file !== last?.file) return [];
  const edits: Edit[][] = [];
  for (let at = first.at; at < last.at; at++) {
    const own = isSymbol(first.tokens[at], '[') ? inOrder(first.file, first.tokens, at) : [];
    edits.push(own);
    at += own.length;
  }
  return edits.flat();
}

/** A reversed select that may be evaluated is an error, and stays one. */
export const orderUnusedSelects: Repair = ({ root, hasHoles, diagnostics, sources }) => {
  const hasErrors = (): boolean =>
    diagnostics.some((found) => found.severity === 'error' && !isHarmless(found, sources));
  if (!root || !hasHoles || hasErrors()) return [];
  return holesIn(root, {}).flatMap((hole) => orderSelectsIn(hole, sources));
};
