import { costOf, storedBitsPerLut } from '../cost.js';
import type { Datapath, Field, SlopeTerm } from '../datapath.js';
import { bitLength } from '../format.js';
import type { Goal } from './goal.js';
import { halve, store } from './storage.js';

// The multipartite method of de Dinechin and Tisserand: a base table for the top bits of the index,
// and for each lower field a small table of what it adds, at the slope of a coarser region. Error
// estimates only rank the candidates. Whether one is good enough is decided on every input.

const maxSlopeTables = 4;
const maxRegionBits = 16;
const maxBaseBits = 20;
const maxGuard = 5;
/** The estimate is a worst case that rarely happens, so candidates somewhat over it get a try. */
const errorLimit = 0.95;

/** The least and greatest rise over a field, in each region. */
interface Rises {
  readonly least: Float64Array;
  readonly greatest: Float64Array;
}

/** One way to store a field's table. */
interface Choice {
  readonly field: Field;
  readonly regionBits: number;
  readonly rises: Rises;
  readonly error: number;
  readonly entries: number;
  /** Half the largest rise: the table's largest value, before guard bits. */
  readonly reach: number;
}

interface Candidate {
  readonly low: number;
  readonly guard: number;
  readonly choices: readonly Choice[];
  readonly error: number;
  readonly bits: number;
}

/** Measures a field's rise at both ends of each region. */
function finestRises(goal: Goal, { low, bits }: Field, regionBits: number): Rises {
  const regionSize = 2 ** (goal.indexBits - regionBits);
  const [span, block] = [(2 ** bits - 1) * 2 ** low, 2 ** (low + bits)];
  const regions = Math.ceil(goal.count / regionSize);
  const rises = { least: new Float64Array(regions), greatest: new Float64Array(regions) };
  const riseFrom = (index: number): number => {
    const start = Math.max(0, Math.min(index, goal.count - 1 - span));
    const end = Math.min(start + span, goal.count - 1);
    return end === start ? 0 : ((goal.valueAt(end) - goal.valueAt(start)) * span) / (end - start);
  };
  for (let region = 0; region < regions; region++) {
    const [early, late] = [
      riseFrom(region * regionSize),
      riseFrom((region + 1) * regionSize - block),
    ];
    rises.least[region] = Math.min(early, late);
    rises.greatest[region] = Math.max(early, late);
  }
  return rises;
}

function mergePairs({ least, greatest }: Rises): Rises {
  return { least: halve(least, Math.min), greatest: halve(greatest, Math.max) };
}

/** Each size of region for a field, finest first, as long as its error alone is not too much. */
function choicesFor(goal: Goal, field: Field): Choice[] {
  const choices: Choice[] = [];
  let regionBits = Math.min(maxRegionBits, goal.indexBits - field.low - field.bits);
  for (
    let rises = finestRises(goal, field, regionBits);
    regionBits >= 0;
    regionBits--, rises = mergePairs(rises)
  ) {
    let [error, reach] = [0, 0];
    for (const [region, least] of rises.least.entries()) {
      const greatest = rises.greatest[region] ?? 0;
      error = Math.max(error, (greatest - least) / 4);
      reach = Math.max(reach, Math.abs(least + greatest) / 4);
    }
    if (error > errorLimit) break;
    choices.push({
      field,
      regionBits,
      rises,
      error,
      reach,
      entries: rises.least.length * 2 ** (field.bits - 1),
    });
  }
  return choices;
}

/** The candidates that no other beats in both error and size. */
function frontier(candidates: Candidate[]): Candidate[] {
  let leastError = errorLimit;
  return candidates
    .sort((a, b) => a.bits - b.bits || a.error - b.error)
    .filter(({ error }) => {
      if (error >= leastError - 0.01) return false;
      leastError = error;
      return true;
    });
}

/** For one base table and guard, the best ways to cut the `low` bits below it into fields. */
function candidatesFor(
  goal: Goal,
  low: number,
  guard: number,
  choicesOf: (field: Field) => Choice[],
): Candidate[] {
  const rounding = 2 ** -(guard + 1);
  // covering[n] holds the ways to cover the lowest n bits.
  const covering: Candidate[][] = [[{ low, guard, choices: [], error: rounding, bits: 0 }]];
  for (let top = 1; top <= low; top++) {
    const extended = covering.flatMap((partials, bottom) =>
      choicesOf({ low: bottom, bits: top - bottom })
        .filter(({ regionBits }) => regionBits <= goal.indexBits - low)
        .flatMap((choice) => {
          const width = bitLength(Math.floor(choice.reach * 2 ** guard));
          return partials
            .filter(({ choices }) => choices.length < maxSlopeTables)
            .map((partial) => ({
              ...partial,
              choices: [...partial.choices, choice],
              error: partial.error + choice.error + rounding,
              // Each table also brings an adder, of about 16 bits.
              bits: partial.bits + choice.entries * width + 16 * storedBitsPerLut,
            }));
        }),
    );
    covering.push(frontier(extended));
  }
  return covering[low] ?? [];
}

function slopeTerm(
  { indexBits }: Goal,
  { field, regionBits, rises, entries }: Choice,
  guard: number,
): SlopeTerm {
  const half = 2 ** (field.bits - 1);
  // Rounding down leaves half a unit out, so that inverting the bits negates the value exactly.
  const values = new Float64Array(entries).map((_, address) => {
    const region = Math.floor(address / half);
    const rise = ((rises.least[region] ?? 0) + (rises.greatest[region] ?? 0)) / 2;
    return Math.floor((rise * ((address % half) + 0.5) * 2 ** guard) / (2 * half - 1));
  });
  return {
    region: { low: indexBits - regionBits, bits: regionBits },
    field,
    lookup: store(values),
  };
}

export async function multipartite(
  goal: Goal,
  onProgress: () => Promise<void>,
): Promise<Datapath | undefined> {
  const known = new Map<string, Choice[]>();
  const choicesOf = (field: Field): Choice[] => {
    const key = `${field.low} ${field.bits}`;
    const choices = known.get(key) ?? choicesFor(goal, field);
    known.set(key, choices);
    return choices;
  };

  // A base table compresses to about half its plain size.
  const estimate = ({ low, guard, bits }: Candidate): number =>
    bits + (Math.ceil(goal.count / 2 ** low) * (goal.outputBits + guard)) / 2;
  const candidates: Candidate[] = [];
  for (let low = goal.indexBits; low >= Math.max(1, goal.indexBits - maxBaseBits); low--) {
    await onProgress();
    for (let guard = 0; guard <= maxGuard; guard++)
      candidates.push(...candidatesFor(goal, low, guard, choicesOf));
  }

  // Most failures show at once, but a success takes a pass over every input.
  let successesLeft = Math.max(1, Math.min(12, 2 ** 22 / goal.count));
  let best: Datapath | undefined;
  for (const { low, guard, choices } of candidates.sort((a, b) => estimate(a) - estimate(b))) {
    await onProgress();
    const slopes = choices.map((choice) => slopeTerm(goal, choice, guard)).reverse();
    const datapath = goal.complete({ guard, slopes, polynomial: [] }, low);
    if (datapath && (!best || costOf(datapath) < costOf(best))) best = datapath;
    if (datapath && --successesLeft <= 0) break;
  }
  return best;
}
