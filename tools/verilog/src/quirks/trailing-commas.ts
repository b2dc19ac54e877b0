// slang takes a comma after the last named connection for one more connection, by order.
import { isSymbol, type Repair } from '../slang/edits.js';

export const dropTrailingCommas: Repair = ({ diagnostics, sources }) =>
  diagnostics.flatMap(({ message, location }) => {
    const cursor = message.startsWith('mixing ordered and named') && sources.cursorAt(location);
    if (!cursor) return [];
    const { file, tokens, at } = cursor;
    // The place is just past the comma, where there may be a space or the bracket.
    const token = [at, at - 1]
      .filter((index) => isSymbol(tokens[index], ',') && isSymbol(tokens[index + 1], ')'))
      .map((index) => tokens[index])[0];
    return token ? [{ file, token, text: '' }] : [];
  });
