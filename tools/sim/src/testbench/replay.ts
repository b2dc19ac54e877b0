import { edgesBy, type Snapshot } from '../backend.js';
import { DesignStopError } from '../errors.js';
import { Pacer } from '../pacer.js';
import { Signals } from '../signals.js';
import { prepare, type SimulateOptions } from '../simulate.js';
import { startBackend } from '../start-backend.js';
import type { Journal } from './journal.js';
import type { Column } from './waveform.js';

export interface Replay {
  /** The ports in the last cycles, each as its rising edge saw them. */
  readonly columns: readonly Column[];
  /** False if the outputs ended up differently from the first time. */
  readonly faithful: boolean;
}

/** Which columns a replay keeps. */
export interface History {
  /** How many of the last cycles to look at. */
  readonly cycles: number;
  /** Whether a column adds anything to the one kept before it. */
  differs(column: Column, previous: Column): boolean;
}

const lastCycles: History = { cycles: 12, differs: () => true };

/** Runs a journal again, writing any VCD file that `options` names. It gives up at the deadline. */
export async function replay(
  journal: Journal,
  options: SimulateOptions<unknown>,
  patienceMs: number,
  history: History = lastCycles,
): Promise<Replay | undefined> {
  const prepared = await prepare(options);
  const { top, model, clocks } = prepared;
  const backend = await startBackend(prepared, { ...options, onOutput: () => undefined });
  const signals = new Signals(top, model.ports, clocks, backend.inputs);
  const shownPorts = model.ports.filter((port) => !clocks.some((clock) => clock.port === port));
  const period = clocks[0]?.period;
  const columns: Column[] = [];
  let settles = 0;
  const note = (snapshot: Snapshot): Snapshot => {
    const cycle = period === undefined ? settles++ : edgesBy(snapshot.time, period);
    if (columns.at(-1)?.cycle === cycle) columns.pop();
    const bits = shownPorts.map((port) => [port, signals.bits(port, snapshot)] as const);
    const previous = columns.at(-1);
    if (!previous || history.differs({ cycle, bits }, previous)) columns.push({ cycle, bits });
    if (columns.length > history.cycles) columns.shift();
    return snapshot;
  };

  const deadline = performance.now() + patienceMs;
  let snapshot: Snapshot | undefined;
  try {
    const pacer = new Pacer(Math.min(...clocks.map((clock) => clock.period)));
    for await (const { inputs, until } of journal.entries()) {
      if (performance.now() > deadline) return undefined;
      backend.inputs.set(inputs);
      if (until === undefined || period === undefined) {
        snapshot = note(await backend.settle());
        continue;
      }
      const closeUp = (edgesBy(journal.end, period) - history.cycles) * period;
      for (let time = snapshot?.time ?? 0; time < until; time = snapshot.time) {
        if (performance.now() > deadline) return undefined;
        if (time >= closeUp && time % period === 0) note(await backend.settle());
        const stop = Math.max(closeUp, (Math.floor(time / period) + 1) * period);
        snapshot = await backend.run(pacer.beginSlice(time, Math.min(until, stop)));
        pacer.endSlice(snapshot.time);
      }
    }
    if (snapshot && period !== undefined) note(snapshot);
  } catch (error) {
    if (!(error instanceof DesignStopError)) throw error;
  } finally {
    await backend.close();
  }
  const { last } = journal;
  return { columns, faithful: !last || last.outputs.join() === snapshot?.outputs.join() };
}
