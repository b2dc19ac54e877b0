// slang skips code between `translate_off` and `translate_on` unless told otherwise. Only synthesis
// may: to a simulation and a proof, that is where the checks are.
import { basename } from 'node:path';
import type { Design } from '@gatewright/block';
import type { Purpose } from '../netlist/netlist.js';
import { type SourceLocation, sourceText } from '../source/locations.js';
import { modulesAmong } from '../source/modules.js';
import { codeTokens, type Token, tokenize } from '../source/tokens.js';

export function obeysTranslateOff({ defines }: Design, purpose: Purpose): boolean {
  return purpose === 'synthesis' || (defines.SYNTHESIS ?? false) !== false;
}

function tokensSwitchedOff(file: string): Token[] {
  const text = sourceText(file);
  let isOff = false;
  return (text.includes('_off') ? tokenize(text) : []).filter((token) => {
    if (token.kind !== 'comment') return isOff;
    const mark = tokenize(token.text)[1]?.text;
    if (mark === 'translate_off' || mark === 'synthesis_off') isOff = true;
    if (mark === 'translate_on' || mark === 'synthesis_on') isOff = false;
    return false;
  });
}

/** Whether the place's file is included, or its module instantiated, by code that is switched off. */
function isBroughtIn({ file, line }: SourceLocation, sources: readonly string[]): boolean {
  const mentions = sources.flatMap(tokensSwitchedOff);
  if (mentions.length === 0) return false;
  const module = modulesAmong(codeTokens(file).filter((token) => token.line <= line)).at(-1);
  return mentions.some(({ kind, text }, at) =>
    kind === 'string'
      ? basename(text) === basename(file)
      : text === module && mentions[at + 1]?.text !== '.',
  );
}

/** A sentence on how to leave the code out, if a place is under `translate_off`. Otherwise nothing. */
export function translateOffAdvice(
  location: SourceLocation | undefined,
  sources: readonly string[],
): string {
  if (!location) return '';
  const isOff =
    tokensSwitchedOff(location.file).some(({ line }) => line === location.line) ||
    isBroughtIn(location, sources);
  return isOff
    ? 'This code is under translate_off; to leave all such code out, define SYNTHESIS, as with defines: { SYNTHESIS: true }.'
    : '';
}
