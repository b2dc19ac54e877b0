// A chip's register has one clock. What a block does while a reset is active becomes a pin of its own.
import type { Bit } from '../netlist/module.js';
import type { Trigger } from '../netlist/netlist.js';
import type { Located } from '../tree/nodes.js';
import { placeOf, refuse } from '../tree/walk.js';
import { bitsOf, fromBits, isNet, type Vector } from '../values/vector.js';
import type { Circuit } from './circuit.js';
import { type Assigned, assignedBy, groupPlaces, pick } from './combinational.js';
import { addRegister, nextValues } from './registers.js';
import type { Run } from './run.js';

/** Runs the block again, with some nets taken to have the given values. */
export type Rerun = (assumed: readonly (readonly [Bit, Bit])[]) => Run;

/** Each net that a run may change, with its value and when it takes it. */
type Outcome = ReadonlyMap<number, { readonly value: Bit; readonly flag: Bit }>;

interface Reset extends Trigger {
  readonly whileActive: Outcome;
}

function outcomeOf(run: Run, node: Located): Outcome {
  const entries = assignedBy(run, node).flatMap(({ nets, values, flags }) =>
    nets.map((net, at) => [net, { value: values[at] as Bit, flag: flags[at] as Bit }] as const),
  );
  return new Map(entries.filter(([net, { value }]) => value !== net));
}

function levelOf({ bit, rising }: Trigger, active: boolean): [Bit, Bit] {
  return [bit, rising === active ? '1' : '0'];
}

/** The one constant that all these resets give a net, if there is one. */
function constantFor(net: number, resets: readonly Reset[]): Bit | undefined {
  const given = resets.map(({ whileActive }) => whileActive.get(net));
  const value = given[0]?.value;
  const isFixed = given.every((each) => each?.flag === '1' && each.value === value);
  return isFixed && !isNet(value) ? value : undefined;
}

class ResetBlock {
  readonly #run: Run;
  readonly #circuit: Circuit;
  readonly #node: Located;
  readonly #clock: Trigger;
  readonly #resets: readonly Reset[];
  /** What the block does while no reset is active. */
  readonly #running: Outcome;

  constructor(run: Run, triggers: readonly Trigger[], rerun: Rerun, node: Located) {
    this.#run = run;
    this.#circuit = run.circuit;
    this.#node = node;
    this.#clock = triggers.find(({ role }) => role === 'clock') as Trigger;
    const resets = triggers.filter(({ role }) => role === 'reset');
    this.#resets = resets.map((reset) => {
      const active = rerun([levelOf(reset, true)]);
      if (active.memoryWrites.length > 0) {
        const advice = 'Write it in a block that has only the clock in its event list.';
        refuse('a write to a memory under an asynchronous reset', node, advice);
      }
      return { ...reset, whileActive: outcomeOf(active, node) };
    });
    this.#running = outcomeOf(rerun(resets.map((reset) => levelOf(reset, false))), node);
  }

  drive(assigned: Assigned): void {
    const circuit = this.#circuit;
    const held = circuit.stateNets(assigned.nets.length);
    circuit.drive(assigned.driver, assigned.nets, fromBits(held), false);
    circuit.builder.src = placeOf(this.#node);
    const general = nextValues(circuit, assigned, held);
    for (const places of groupPlaces(assigned.nets.map((net) => this.#kindOf(net))).values()) {
      const [nets, Q] = [pick(assigned.nets, places), pick(held, places)];
      const resets = this.#resetsOf(nets[0] as number);
      if (resets.length === 0) {
        addRegister(circuit, [this.#clock], pick(general, places), Q);
        continue;
      }
      this.#requireTested(assigned, nets);
      // A reset that leaves these bits alone still stops the clock from changing them.
      const isResetByAll = resets.length === this.#resets.length;
      const D = isResetByAll ? this.#valuesIn(this.#running, nets, Q) : pick(general, places);
      this.#addRegister(resets, nets, D, Q);
    }
  }

  #resetsOf(net: number): Reset[] {
    return this.#resets.filter(({ whileActive }) => whileActive.has(net));
  }

  /** Bits of one kind can share a cell. */
  #kindOf(net: number): string {
    const changedBy = this.#resets.map(({ whileActive }) => whileActive.has(net));
    return `${changedBy.join()} ${String(constantFor(net, this.#resetsOf(net)) === undefined)}`;
  }

  /** A register that takes its data at the edges of both the clock and a reset is on no chip. */
  #requireTested({ driver: { variable, chunk } }: Assigned, nets: readonly number[]): void {
    // What is assigned with `=` is mostly a temporary, whose register nothing reads.
    if (!this.#run.state.nonBlocking.has(variable)) return;
    const isClockedBy = ({ whileActive }: Reset, net: number): boolean => {
      const [active, running] = [whileActive.get(net), this.#running.get(net)];
      return (
        isNet(active?.value) && active.value === running?.value && active.flag === running.flag
      );
    };
    if (!nets.some((net) => this.#resets.every((reset) => isClockedBy(reset, net)))) return;
    refuse(
      `a register that is loaded alike with and without its asynchronous reset (${variable.nameOf(chunk)})`,
      this.#node,
      'Give it a reset value, or move it to a block that has only the clock in its event list.',
    );
  }

  #valuesIn(outcome: Outcome, nets: readonly number[], held: readonly Bit[]): readonly Bit[] {
    const values = nets.map((net) => outcome.get(net)?.value ?? 'x');
    const flags = nets.map((net) => outcome.get(net)?.flag ?? '0');
    return nextValues(this.#circuit, { values, flags }, held);
  }

  #addRegister(
    resets: readonly Reset[],
    nets: readonly number[],
    D: readonly Bit[],
    Q: readonly Bit[],
  ): void {
    const { builder, logic } = this.#circuit;
    const isActive = ({ bit, rising }: Reset): Bit => (rising ? bit : logic.notBit(bit));
    const [first, ...others] = resets as [Reset, ...Reset[]];
    const [pin, polarity] =
      others.length === 0
        ? [first.bit, Number(first.rising)]
        : [logic.reduce('or', resets.map(isActive)), 1];
    const parameters = { WIDTH: Q.length, CLK_POLARITY: Number(this.#clock.rising) };
    const inputs = { CLK: [this.#clock.bit], D };

    const constants = nets.map((net) => constantFor(net, resets));
    if (!constants.includes(undefined)) {
      const reset = { ARST_POLARITY: polarity, ARST_VALUE: constants.toReversed().join('') };
      return builder.add('$adff', { ...parameters, ...reset }, { ...inputs, ARST: [pin] }, { Q });
    }
    const valueUnder = (reset: Reset): Vector =>
      fromBits(this.#valuesIn(reset.whileActive, nets, Q));
    const loaded = others.reduce(
      (rest, reset) => logic.mux(isActive(reset), valueUnder(reset), rest),
      valueUnder(first),
    );
    const load = { ALOAD: [pin], AD: bitsOf(loaded) };
    builder.add(
      '$aldff',
      { ...parameters, ALOAD_POLARITY: polarity },
      { ...inputs, ...load },
      { Q },
    );
  }
}

/** Makes the registers of a block that has one clock and at least one reset among its triggers. */
export function driveWithResets(
  run: Run,
  triggers: readonly Trigger[],
  rerun: Rerun,
  node: Located,
): void {
  const block = new ResetBlock(run, triggers, rerun, node);
  for (const assigned of assignedBy(run, node)) block.drive(assigned);
}
