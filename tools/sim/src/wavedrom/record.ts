import { clocklessSettleTime } from '../backend.js';
import { resetsByName } from '../conventions.js';
import { UsageError } from '../errors.js';
import type { PortInfo } from '../ports.js';
import { type Prepared, type SimulateOptions, startSimulation } from '../simulate.js';
import { startBackend } from '../start-backend.js';
import type { PortNames, Simulation } from '../core/simulation.js';
import { Journal } from '../testbench/journal.js';
import { replay } from '../testbench/replay.js';
import type { Column } from '../testbench/waveform.js';

/** Drives the design. Calling `start` leaves out of the diagram all that came before. */
export type Scenario<Ports extends PortNames> = (
  dut: Simulation<Ports>,
  start: () => void,
) => Promise<unknown>;

export interface Recording {
  /** The ports in each cycle in which one changed, counted from the start. */
  readonly changes: readonly Column[];
  readonly cycles: number;
}

const maxCycles = 1_000_000;

export function bitsOf(column: Column, name: string): string {
  return column.bits.find(([port]) => port.name === name)?.[1] ?? '';
}

/** Before the first reset, registers hold random bits that mean nothing. */
function endOfFirstReset(
  changes: readonly Column[],
  ports: readonly PortInfo[],
): number | undefined {
  const resets = resetsByName(ports);
  const isRunning = (column: Column): boolean =>
    resets.every(({ port, activeLow }) => (bitsOf(column, port) === '1') === activeLow);
  return changes.find(isRunning)?.cycle;
}

/** Runs a scenario at full speed, then replays it a cycle at a time to read the ports. */
export async function record<Ports extends PortNames>(
  prepared: Prepared,
  options: SimulateOptions<unknown>,
  scenario: Scenario<Ports>,
): Promise<Recording> {
  const clocked = prepared.clocks.length > 0;
  const journal = new Journal(await startBackend(prepared, options));
  try {
    const dut = await startSimulation<Ports>(prepared, journal);
    // With no clock, each settling is a column.
    const origin = dut.time;
    const now = (): number =>
      clocked ? dut.cycle : 1 + ((dut.time - origin) * 1000) / clocklessSettleTime;
    let start = clocked ? undefined : now();
    try {
      await scenario(dut, () => (start = now()));
    } finally {
      await dut.close();
    }
    const end = now();
    const length = end - (start ?? 0);
    if (length > maxCycles) {
      throw new UsageError(`A diagram covers up to ${maxCycles} cycles, and this has ${length}`);
    }
    const again = { ...options, vcd: undefined };
    const { columns = [] } =
      (await replay(journal, again, Infinity, {
        cycles: length + 1,
        differs: (column, previous) =>
          column.bits.some(([, bits], at) => bits !== previous.bits[at]?.[1]),
      })) ?? {};
    const first = start ?? endOfFirstReset(columns, dut.ports) ?? end;
    const changes = columns
      .filter(({ cycle }, at) => cycle < end && (columns[at + 1]?.cycle ?? end) > first)
      .map(({ cycle, bits }) => ({ cycle: Math.max(0, cycle - first), bits }));
    return { changes, cycles: end - first };
  } finally {
    journal.discard();
  }
}
