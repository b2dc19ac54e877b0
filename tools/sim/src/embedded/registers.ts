import type { Bit, Cell } from '@gatewright/yosys';
import { numberParameter, pin } from './cells.js';
import type { Circuit } from './circuit.js';
import type { Domains, Trigger } from './domains.js';
import type { Vector } from './vectors.js';

export const registerCells = ['$dff', '$adff', '$aldff', '$dffsr', '$dlatch'];

export function triggerOf(cell: Cell, name: string, role: Trigger['role']): Trigger {
  const [bit = '0'] = pin(cell, name);
  return { bit, rising: numberParameter(cell, `${name}_POLARITY`) !== 0, role };
}

interface Override {
  readonly trigger: Trigger;
  readonly value: readonly Bit[];
}

/** Builds the flip-flops and latches that `proc` makes. */
export class Registers {
  readonly #circuit: Circuit;
  readonly #domains: Domains;
  readonly #muxByOutput = new Map<Bit | undefined, Cell>();

  constructor(circuit: Circuit, domains: Domains) {
    this.#circuit = circuit;
    this.#domains = domains;
    for (const cell of Object.values(circuit.netlist.cells)) {
      if (cell.type === '$mux') this.#muxByOutput.set(pin(cell, 'Y')[0], cell);
    }
  }

  add(cell: Cell, address: number): void {
    const { x, v } = this.#circuit;
    const read = (bits: readonly Bit[]): Vector => this.#circuit.read(bits, cell.attributes);
    const choose = (otherwise: Vector, { trigger, value }: Override): Vector => {
      const level = v.word(read([trigger.bit]), 0);
      return v.select(trigger.rising ? level : x.not(level), read(value), otherwise);
    };
    const data = pin(cell, 'D');
    if (cell.type === '$dlatch') {
      const open = { trigger: triggerOf(cell, 'EN', 'reset'), value: data };
      this.#domains.latch(address, choose(v.load(data.length, address), open));
      return;
    }
    const overrides = this.#overrides(cell);
    const triggers = [triggerOf(cell, 'CLK', 'clock'), ...overrides.map(({ trigger }) => trigger)];
    const domain = this.#domains.on(triggers, cell.attributes);
    this.#domains.assign(domain, address, overrides.reduce(choose, read(data)));
  }

  /** The asynchronous branches of the `always` block, lowest priority first. */
  #overrides(cell: Cell): Override[] {
    if (cell.type === '$aldff') {
      return [{ trigger: triggerOf(cell, 'ALOAD', 'reset'), value: pin(cell, 'AD') }];
    }
    if (cell.type === '$adff') {
      const value = (cell.parameters.ARST_VALUE ?? '').split('').reverse() as Bit[];
      return [{ trigger: triggerOf(cell, 'ARST', 'reset'), value }];
    }
    // Yosys folds several branches into a chain of multiplexers before SET. Taking the chain
    // apart again keeps them edge-triggered, as they are in every other simulator.
    const overrides: Override[] = [];
    let mux = cell.type === '$dffsr' ? this.#muxByOutput.get(pin(cell, 'SET')[0]) : undefined;
    for (; mux; mux = this.#muxByOutput.get(pin(mux, 'A')[0])) {
      const [bit = '0'] = pin(mux, 'S');
      overrides.unshift({ trigger: { bit, rising: true, role: 'reset' }, value: pin(mux, 'B') });
    }
    if (cell.type === '$dffsr' && overrides.length === 0) {
      this.#circuit.refuse('this combination of asynchronous set and reset', cell.attributes);
    }
    return overrides;
  }
}
