// `{N{1'b0}}` has no bits when N is 0, which slang takes only beside other bits. Such a value is 0,
// so it gets one bit of 0 beside it then, and none when N is more.
import { insideBracket, isSymbol, oneLine, type Repair } from '../slang/edits.js';

export const padZeroReplications: Repair = ({ diagnostics, sources }) =>
  diagnostics.flatMap(({ message, location }) => {
    const cursor =
      message.startsWith('replication constant can only be zero') && sources.cursorAt(location);
    if (!cursor) return [];
    const { file, tokens, at } = cursor;
    const open = tokens.findLastIndex((token, index) => index < at && isSymbol(token, '{'));
    const inside = insideBracket(tokens, open);
    const repeated = inside.at(-2) ?? open;
    const [first, last] = [tokens[open], tokens[inside.at(-1) ?? open]];
    const isReplication = repeated > at && isSymbol(tokens[repeated], '{');
    if (!first || !last || !isReplication) return [];
    const count = oneLine(tokens.slice(open + 1, repeated));
    return [
      { file, token: first, text: `{{((${count}) == 0){1'b0}}, {` },
      { file, token: last, text: '}}' },
    ];
  });
