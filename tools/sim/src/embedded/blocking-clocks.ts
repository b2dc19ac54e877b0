import { type Bit, type Cell, type NetlistModule, triggersOf } from '@gatewright/verilog';
import { numberParameter, pin } from './cells.js';

export const isBlocking = (cell: Cell): boolean => numberParameter(cell, 'BLOCKING') !== 0;

/**
 * Whether a clock or a reset comes from a register that is assigned with `=`, as in `half = ~half`.
 * Its edge then comes before the non-blocking assignments of the same moment.
 */
export function hasBlockingClock({ cells }: NetlistModule): boolean {
  const all = Object.values(cells);
  const pending = [...new Set(all.flatMap(triggersOf).map(({ bit }) => bit))];
  if (!all.some(isBlocking)) return false;
  const drivers = new Map<Bit, Cell>();
  for (const cell of all) {
    for (const output of ['Y', 'Q', 'DATA']) {
      if (cell.port_directions?.[output] !== 'output') continue;
      for (const bit of pin(cell, output)) drivers.set(bit, cell);
    }
  }
  const seen = new Set<Cell>();
  for (let bit = pending.pop(); bit !== undefined; bit = pending.pop()) {
    const cell = drivers.get(bit);
    if (!cell || seen.has(cell)) continue;
    if (isBlocking(cell)) return true;
    seen.add(cell);
    if (cell.type === '$register') continue;
    for (const input of Object.values(cell.connections).flat()) pending.push(input);
  }
  return false;
}
