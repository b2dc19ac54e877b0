// `q = en ? d : q` is a latch, and no loop: where a bit is given itself, it counts as not assigned.
import type { DraftCell } from '../netlist/builder.js';
import type { Logic } from '../netlist/logic.js';
import type { Bit } from '../netlist/module.js';
import { bitAt, fromBit } from '../values/vector.js';
import type { Assigned } from './combinational.js';

/** A bit's new value, which means something only while `flag` is 1. */
interface Outcome {
  readonly value: Bit;
  readonly flag: Bit;
}

/** The multiplexer behind each net, and the net's place in its output. */
type Muxes = ReadonlyMap<Bit, readonly [DraftCell, number]>;

function muxesAmong(cells: readonly DraftCell[]): Muxes {
  const muxes = new Map<Bit, [DraftCell, number]>();
  for (const cell of cells) {
    if (cell.type === '$mux' || cell.type === '$pmux')
      cell.outputs.Y?.forEach((net, place) => muxes.set(net, [cell, place]));
  }
  return muxes;
}

function either(logic: Logic, select: Bit, chosen: Outcome, otherwise: Outcome): Outcome {
  const flag = logic.muxBits(select, chosen.flag, otherwise.flag);
  if (chosen.flag === '0') return { value: otherwise.value, flag };
  if (otherwise.flag === '0') return { value: chosen.value, flag };
  const value = logic.mux(select, fromBit(chosen.value), fromBit(otherwise.value));
  return { value: bitAt(value, 0), flag };
}

/** What `given` is, apart from the ways through multiplexers by which it is `own`. */
function outcomeOf(logic: Logic, muxes: Muxes, own: Bit, given: Bit): Outcome {
  const known = new Map<Bit, Outcome>([[own, { value: 'x', flag: '0' }]]);
  const follow = (bit: Bit): Outcome => {
    const [cell, place = 0] = muxes.get(bit) ?? [];
    let outcome = known.get(bit) ?? { value: bit, flag: '1' };
    if (known.has(bit) || !cell) return outcome;
    const { A = [], B = [], S = [] } = cell.inputs;
    const otherwise = follow(A[place] as Bit);
    const choices = S.map((_, item) => follow(B[item * A.length + place] as Bit));
    if ([otherwise, ...choices].some(({ flag }) => flag !== '1')) {
      outcome = choices.reduce(
        (rest, choice, item) => either(logic, S[item] as Bit, choice, rest),
        otherwise,
      );
    }
    known.set(bit, outcome);
    return outcome;
  };
  return follow(given);
}

/** `cells` are those that the block has made. */
export function withoutFeedback(
  logic: Logic,
  assigned: Assigned,
  cells: readonly DraftCell[],
): Assigned {
  const muxes = muxesAmong(cells);
  const outcomes = assigned.nets.map((own, at) =>
    outcomeOf(logic, muxes, own, assigned.values[at] as Bit),
  );
  return {
    ...assigned,
    values: outcomes.map(({ value }) => value),
    flags: outcomes.map(({ flag }, at) => logic.andBits(assigned.flags[at] as Bit, flag)),
  };
}
