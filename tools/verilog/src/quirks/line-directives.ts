// After a `line directive slang gives places in a file that may not exist. Those in the file that was
// read have a text to show, and tell a user's module from a chip's.
import type { Repair } from '../slang/edits.js';
import { sourceText } from '../source/locations.js';

export const dropLineDirectives: Repair = ({ stamps, sources }) =>
  Object.keys(stamps)
    .filter((file) => sourceText(file).includes('`line'))
    .flatMap((file) =>
      sources.tokensOf(file).flatMap(({ kind, text }, at, tokens) => {
        const isDirective =
          kind === 'directive' && text === 'line' && tokens[at + 2]?.kind === 'string';
        return isDirective
          ? tokens.slice(at, at + 4).map((token) => ({ file, token, text: '' }))
          : [];
      }),
    );
