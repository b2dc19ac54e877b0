// Only a simulation has the cell `$register`, and write ports with several edges. Both take their
// values at any edge of the pin TRG, exactly as an `always` block does.
import type { Bit, Cell } from './module.js';
import type { Trigger } from './netlist.js';

/** A letter for each edge: R or F for a clock's, and r or f for a reset's. */
export function triggerPins(triggers: readonly Trigger[]): { TRIGGERS: string; TRG: Bit[] } {
  const letters = triggers.map(({ rising, role }) =>
    (role === 'clock' ? 'FR' : 'fr').charAt(Number(rising)),
  );
  return { TRIGGERS: letters.join(''), TRG: triggers.map(({ bit }) => bit) };
}

export function triggersOf({ parameters, connections }: Cell): Trigger[] {
  return Array.from(parameters.TRIGGERS ?? '', (letter, at) => ({
    bit: connections.TRG?.[at] ?? '0',
    rising: letter.toUpperCase() === 'R',
    role: letter === letter.toUpperCase() ? 'clock' : 'reset',
  }));
}
