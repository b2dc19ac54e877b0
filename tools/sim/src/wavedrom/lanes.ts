import { UsageError } from '../errors.js';
import type { PortInfo } from '../ports.js';
import type { Column } from '../testbench/waveform.js';
import { bitsOf, type Recording } from './record.js';

export interface LaneOptions<Name extends string = string> {
  readonly port: Name;
  /** Writes a vector's value: a radix, or a function. The default is 10. */
  readonly format?: number | ((value: bigint) => string);
  /** A port that says when this one means something. While that is 0, this is hatched. */
  readonly when?: Name;
  /** For data that changes all the time: its changes do not keep a stretch from being cut. */
  readonly stream?: boolean;
}

export interface Lane extends LaneOptions {
  readonly info: PortInfo;
}

/** A lane in one column: a WaveDrom character, and the text of a vector. */
export interface Cell {
  readonly wave: '0' | '1' | 'x' | 'z' | '=' | '3';
  readonly label?: string;
}

/** A column of the diagram. One with no cells stands for those that were cut. */
export interface Slot {
  readonly cycle: number;
  readonly cells?: readonly Cell[];
  /** For a cut: whether each lane changed within it. */
  readonly changed?: readonly boolean[];
}

const maxSlots = 500;
/** What stays of a stretch that is cut. */
const [keptBefore, keptAfter] = [2, 1];
const toggling: Cell = { wave: '3', label: '' };

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.wave === b?.wave && a?.label === b?.label;
}

function cellOf({ info, when, format = 10 }: Lane, column: Column): Cell {
  const bits = bitsOf(column, info.name);
  if (bits.includes('x') || (when && !bitsOf(column, when).includes('1'))) return { wave: 'x' };
  if (bits.includes('z')) return { wave: 'z' };
  if (bits === '0' || bits === '1') return { wave: bits };
  const unsigned = BigInt(`0b${bits}`);
  const value = info.signed ? BigInt.asIntN(info.width, unsigned) : unsigned;
  const label = typeof format === 'number' ? value.toString(format).toUpperCase() : format(value);
  return { wave: '=', label };
}

/** Each column's cells in its first cycle. A lane that then changes twice or more is a band. */
function* columnsOf(
  { changes, cycles }: Recording,
  lanes: readonly Lane[],
  cyclesPerColumn: number,
): Generator<Slot> {
  let cells: readonly Cell[] = [];
  let next = 0;
  for (let cycle = 0; cycle < cycles; cycle += cyclesPerColumn) {
    const moves = lanes.map(() => 0);
    let first = cells;
    for (let at = changes[next]; at && at.cycle < cycle + cyclesPerColumn; at = changes[++next]) {
      const column = at;
      const now = lanes.map((lane) => cellOf(lane, column));
      if (column.cycle === cycle) first = cells = now;
      for (const [row, cell] of cells.entries()) {
        if (!sameCell(cell, now[row])) moves[row] = (moves[row] ?? 0) + 1;
      }
      cells = now;
    }
    yield { cycle, cells: first.map((cell, row) => ((moves[row] ?? 0) > 1 ? toggling : cell)) };
  }
}

function cutMiddle(stretch: readonly Slot[], lanes: readonly Lane[]): Slot[] {
  const before = stretch.slice(0, keptBefore);
  const cut = stretch.slice(keptBefore, -keptAfter);
  const changed = lanes.map((_, row) =>
    cut.some(({ cells }) => !sameCell(cells?.[row], before.at(-1)?.cells?.[row])),
  );
  return [...before, { cycle: cut[0]?.cycle ?? 0, changed }, ...stretch.slice(-keptAfter)];
}

/** The columns to draw, with the middle cut out of each long stretch in which nothing happens. */
export function slotsOf(
  recording: Recording,
  lanes: readonly Lane[],
  cyclesPerColumn: number,
  longestStretch: number,
): Slot[] {
  const slots: Slot[] = [];
  let stretch: Slot[] = [];
  const endStretch = (): void => {
    const isLong = stretch.length > Math.max(longestStretch, keptBefore + keptAfter + 1);
    const kept = isLong ? cutMiddle(stretch, lanes) : stretch;
    if (slots.length + kept.length > maxSlots) {
      throw new UsageError(
        `The diagram has over ${maxSlots} columns. Shorten the scenario, set cyclesPerColumn, ` +
          'or mark the signals that keep changing with stream: true.',
      );
    }
    slots.push(...kept);
    stretch = [];
  };
  for (const slot of columnsOf(recording, lanes, cyclesPerColumn)) {
    const before = stretch.at(-1)?.cells;
    const changed = (lane: Lane, row: number): boolean =>
      !lane.stream && !sameCell(slot.cells?.[row], before?.[row]);
    if (lanes.some(changed)) endStretch();
    stretch.push(slot);
  }
  endStretch();
  return slots;
}
