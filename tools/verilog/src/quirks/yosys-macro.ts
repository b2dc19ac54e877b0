// `YOSYS` is defined, so that a design is the same here as in any other flow that uses Yosys. Some
// libraries then put sequences into immediate assertions, for a commercial front end that takes them.
import type { Design } from '@gatewright/block';
import type { Problem } from '../errors.js';
import { oneLine, Sources } from '../slang/edits.js';
import type { SlangResult } from '../slang/run-slang.js';
import type { SourceLocation } from '../source/locations.js';
import { codeTokens } from '../source/tokens.js';

const sequenceOperators = ['|->', '|=>', '##'];

const testsMacro = (file: string): boolean =>
  codeTokens(file, 'YOSYS').some(
    ({ text }, at, tokens) => text === 'YOSYS' && tokens[at - 1]?.kind === 'directive',
  );

function isAtSequence(location: SourceLocation | undefined, sources: Sources): boolean {
  const { tokens = [], at = 0 } = sources.cursorAt(location) ?? {};
  const text = oneLine(tokens.slice(at, at + 3));
  return sequenceOperators.some((operator) => text.startsWith(operator));
}

const message =
  "a concurrent assertion's operator stands in a plain expression. The sources test the macro " +
  'YOSYS, which defines: { YOSYS: false } takes away';

/** Names the construct, to be shown in place of the syntax errors that it causes. */
export function misplacedSequences(
  { defines }: Design,
  { diagnostics, stamps }: SlangResult,
): Problem[] | undefined {
  const sources = new Sources();
  const places = diagnostics
    .filter((found) => found.message.startsWith('expected statement'))
    .filter(({ location, inMacros = [] }) =>
      [location, ...inMacros].some((place) => isAtSequence(place, sources)),
    );
  if (places.length === 0 || 'YOSYS' in defines || !Object.keys(stamps).some(testsMacro))
    return undefined;
  return places.map(({ location }) => ({ message, location }));
}
