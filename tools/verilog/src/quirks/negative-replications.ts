// In `if (N < 8) y = {{8-N{1'b0}}, a};` the count is negative for a greater N, where it is never
// evaluated. slang rejects that. Such a count becomes 1, and a call joins what is repeated, only then.
// Nothing can evaluate that call, so the design is still refused if the code is reached.
import { insideBracket, isSymbol, oneLine, type Repair } from '../slang/edits.js';

export const negativeCount = '$gw_negative_count';

export const deferNegativeCounts: Repair = ({ diagnostics, sources }) =>
  diagnostics.flatMap(({ message, location }) => {
    const cursor = message === 'value must be positive' && sources.cursorAt(location);
    if (!cursor) return [];
    const { file, tokens, at } = cursor;
    const open = tokens.findLastIndex((token, index) => index < at && isSymbol(token, '{'));
    const repeated = insideBracket(tokens, open).at(-2) ?? open;
    const [first, inner] = [tokens[open], tokens[repeated]];
    const words = tokens.slice(open + 1, repeated);
    const isReplication =
      repeated > at && isSymbol(inner, '{') && !words.some((token) => isSymbol(token, ',['));
    if (!first || !inner || !isReplication) return [];
    const isNegative = `((${oneLine(words)}) < 0)`;
    return [
      { file, token: first, text: `{(${isNegative} ? 1 : (` },
      { file, token: inner, text: `)){{${isNegative}{${negativeCount}()}}, ` },
    ];
  });
