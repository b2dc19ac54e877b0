// Old code says `output [7:0] q; reg q;`. Icarus, Verilator and Yosys give `q` the port's range.
import {
  type Cursor,
  type Edit,
  insideBracket,
  isSymbol,
  oneLine,
  type Repair,
} from '../slang/edits.js';
import { isKeyword, type Token } from '../source/tokens.js';

/** The tokens of the declaration that come before the name at the cursor. */
function declarationUpTo({ tokens, at }: Cursor): Token[] {
  const start = tokens.findLastIndex((token, index) => index < at && isSymbol(token, ';'));
  return tokens.slice(start + 1, at);
}

/**
 * `port` is at the range, and `variable` at the name. That gets a declaration of its own, so that the
 * others in its list stay as they are.
 */
function withRange(port: Cursor, variable: Cursor): Edit[] {
  const [keyword, ...others] = declarationUpTo(variable);
  const range = port.tokens.slice(port.at, (insideBracket(port.tokens, port.at).at(-1) ?? 0) + 1);
  const isPlainList = others.every((token, at) => isSymbol(token, ',') === (at % 2 === 1));
  const { file, tokens, at } = variable;
  const [before, name, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!keyword || !before || !name || !after) return [];
  if (!isKeyword(keyword, 'reg', 'wire') || !isPlainList || others.length % 2 === 1) return [];
  if (!isSymbol(range[0], '[') || !isSymbol(after, ',;')) return [];
  const commas = [before, after].filter((token) => isSymbol(token, ','));
  return [
    { file, token: name, text: ` ${oneLine(range)}${oneLine([name])}` },
    ...commas.map((token) => ({ file, token, text: `; ${keyword.text} ` })),
  ];
}

export const repeatPortRanges: Repair = ({ diagnostics, sources }) =>
  diagnostics.flatMap(({ message, location, related }) => {
    if (!message.startsWith('inconsistent dimensions declared')) return [];
    const [port, variable] = [sources.cursorAt(location), sources.cursorAt(related)];
    return port && variable ? withRange(port, variable) : [];
  });
