// slang skips code between `translate_off` and `translate_on` unless told otherwise. Only synthesis
// may: to a simulation and a proof, that is where the checks are.
import type { Design } from '@gatewright/block';
import type { Purpose } from '../netlist/netlist.js';
import { type SourceLocation, sourceText } from '../source/locations.js';
import { tokenize } from '../source/tokens.js';

export function obeysTranslateOff({ defines }: Design, purpose: Purpose): boolean {
  return purpose === 'synthesis' || (defines.SYNTHESIS ?? false) !== false;
}

/** A sentence on how to leave the code out, if a place is under `translate_off`. Otherwise nothing. */
export function translateOffAdvice(location: SourceLocation | undefined): string {
  if (!location) return '';
  const marks = tokenize(sourceText(location.file)).flatMap(({ kind, text, line }) => {
    const [, mark] = kind === 'comment' && line <= location.line ? tokenize(text) : [];
    return mark &&
      ['translate_off', 'translate_on', 'synthesis_off', 'synthesis_on'].includes(mark.text)
      ? [mark.text]
      : [];
  });
  if (!marks.at(-1)?.endsWith('_off')) return '';
  return 'This code is under translate_off; to leave all such code out, define SYNTHESIS, as with defines: { SYNTHESIS: true }.';
}
