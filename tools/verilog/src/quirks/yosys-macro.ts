// `YOSYS` is defined, so that a design is the same here as in any other flow that uses Yosys. Some
// libraries then put sequences into immediate assertions, for a commercial front end that takes them.
import type { Design } from '@gatewright/block';
import type { FileStamps } from '@gatewright/yosys';
import type { Problem } from '../errors.js';
import { isSymbol, Sources } from '../slang/edits.js';
import { codeTokens } from '../source/tokens.js';

const sequenceOperators = ['|->', '|=>', '##'];

const testsMacro = (file: string): boolean =>
  codeTokens(file, 'YOSYS').some(
    ({ text }, at, tokens) => text === 'YOSYS' && tokens[at - 1]?.kind === 'directive',
  );

/** Names the construct in place of the syntax errors that it causes. */
export function withSequencesNamed(
  errors: readonly Problem[],
  { defines }: Design,
  stamps: FileStamps,
): Problem[] {
  const sources = new Sources();
  const atSequence = errors.filter(({ message, location }) => {
    const cursor = message.startsWith('expected') && sources.cursorAt(location);
    if (!cursor) return false;
    const next = cursor.tokens.slice(cursor.at, cursor.at + 3);
    const text = next.map((token) => (isSymbol(token, '|-=>#') ? token.text : ' ')).join('');
    return sequenceOperators.some((operator) => text.startsWith(operator));
  });
  const chooser =
    atSequence.length > 0 && !('YOSYS' in defines) && Object.keys(stamps).find(testsMacro);
  if (!chooser) return [...errors];
  const message =
    `a concurrent assertion's operator stands in a plain expression. ${chooser} chooses its text by ` +
    'the macro YOSYS, which defines: { YOSYS: false } takes away';
  return [{ message, location: atSequence[0]?.location }];
}
