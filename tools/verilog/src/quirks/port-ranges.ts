// Old code says `output [7:0] q; reg q;`. Icarus, Verilator and Yosys give `q` the port's range.
import {
  type Cursor,
  type Edit,
  insideBracket,
  isSymbol,
  oneLine,
  type Repair,
} from '../slang/edits.js';
import { isKeyword } from '../source/tokens.js';

/**
 * `port` is at the range, and `variable` at the name. That gets a declaration of its own, so that the
 * others in its list stay as they are.
 */
function withRange(port: Cursor, { file, tokens, at }: Cursor): Edit[] {
  const start = tokens.findLastIndex(
    (token, index) => index < at && isKeyword(token, 'reg', 'wire', 'logic', 'integer'),
  );
  const [keyword, name] = [tokens[start], tokens[at]];
  if (!keyword || !name || tokens.slice(start, at).some((token) => isSymbol(token, ';'))) return [];
  if (isKeyword(keyword, 'integer')) return [{ file, token: keyword, text: 'reg signed [31:0]' }];
  const isBare = start + 1 === at || isSymbol(tokens[start + 2], ',=');
  if (!isBare || !isSymbol(port.tokens[port.at], '[')) return [];
  const range = port.tokens.slice(port.at, (insideBracket(port.tokens, port.at).at(-1) ?? 0) + 1);
  const after = insideBracket(tokens, at).find((index) => isSymbol(tokens[index], ',;'));
  const neighbours = [at - 1, after ?? at].flatMap((index) => tokens[index] ?? []);
  return [
    { file, token: name, text: ` ${oneLine(range)}${oneLine([name])}` },
    ...neighbours
      .filter((token) => isSymbol(token, ','))
      .map((token) => ({ file, token, text: `; ${keyword.text} ` })),
  ];
}

export const repeatPortRanges: Repair = ({ diagnostics, sources }) =>
  diagnostics.flatMap(({ message, location, related }) => {
    if (!message.startsWith('inconsistent dimensions declared')) return [];
    const [port, variable] = [sources.cursorAt(location), sources.cursorAt(related)];
    return port && variable ? withRange(port, variable) : [];
  });
