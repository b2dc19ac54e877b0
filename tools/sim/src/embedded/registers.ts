import { type Cell, triggersOf } from '@gatewright/verilog';
import { isBlocking } from './blocking-clocks.js';
import { pin } from './cells.js';
import type { Circuit } from './circuit.js';
import type { Domains } from './domains.js';

export const registerCells = ['$register', '$dlatch'];

/** Builds a flip-flop or a latch whose value is held at `address`. */
export function addRegister(circuit: Circuit, domains: Domains, cell: Cell, address: number): void {
  const { v } = circuit;
  const data = circuit.read(pin(cell, 'D'), cell.attributes);
  if (cell.type === '$register') {
    const domain = domains.on(triggersOf(cell), cell.attributes);
    if (isBlocking(cell)) domains.assignAtOnce(domain, address, data);
    else domains.assign(domain, address, data);
  } else {
    const open = circuit.readBit(pin(cell, 'EN'), cell.attributes);
    domains.latch(address, v.select(open, data, v.load(data.width, address)));
  }
}
