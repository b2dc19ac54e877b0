// A case statement whose items have all been left out by macros does nothing. slang wants an item.
import type { Repair } from '../slang/edits.js';
import { isKeyword } from '../source/tokens.js';

export const fillEmptyCases: Repair = ({ diagnostics, sources }) =>
  diagnostics.flatMap(({ message, location }) => {
    const cursor = message.endsWith(' statement has no items') && sources.cursorAt(location);
    if (!cursor) return [];
    const { file, tokens, at } = cursor;
    // The items that were left out may hold case statements of their own.
    let depth = 0;
    const token = tokens.slice(at).find((next) => {
      if (isKeyword(next, 'case', 'casez', 'casex')) depth++;
      return isKeyword(next, 'endcase') && --depth === 0;
    });
    return token ? [{ file, token, text: 'default: ; endcase' }] : [];
  });
