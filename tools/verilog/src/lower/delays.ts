import type { Instance, Timing } from '../tree/nodes.js';
import { ancestorOf } from '../tree/tree.js';
import { locate, refuse } from '../tree/walk.js';
import { evaluateNumber } from './expressions.js';
import type { Run } from './run.js';

const picosecondsIn = { fs: 1e-3, ps: 1, ns: 1e3, us: 1e6, ms: 1e9, s: 1e12 };

/** The unit of a time scale such as `10ns / 1ps`, in picoseconds. */
function timeUnitOf({ scope }: Run): number {
  const instance = ancestorOf(scope, ({ kind }) => kind === 'Instance')?.symbol as
    Instance | undefined;
  const [unit = ''] = (instance?.body.definition.timeScale ?? '1ns').split(' ');
  const [, picoseconds = 1e3] =
    Object.entries(picosecondsIn).find(([name]) => unit.endsWith(name)) ?? [];
  return Number.parseInt(unit) * picoseconds;
}

/** Combinational blocks may feed each other, so at worst a signal meets the delays of them all. */
function longestChain(run: Run, picoseconds: number): number {
  const { blockDelays } = run.circuit;
  blockDelays.set(run, Math.max(blockDelays.get(run) ?? 0, picoseconds));
  return [...blockDelays.values()].reduce((sum, delay) => sum + delay);
}

/**
 * A chip has no delays, and a proof has no time. A simulation takes a delay of 0, and notes one that
 * only moves the update of a `<=` within its cycle.
 */
export function checkDelay(run: Run, timing: Timing, isNonBlocking = false): void {
  if (timing.kind !== 'Delay' && timing.kind !== 'Delay3') {
    const advice = 'A block may wait only once, at its start.';
    refuse('an event control inside a block', timing, advice);
  }
  if (run.circuit.purpose !== 'simulation') return;
  for (const amount of timing.kind === 'Delay'
    ? [timing.expr]
    : [timing.expr1, timing.expr2, timing.expr3]) {
    const units = amount ? evaluateNumber(run, amount, 'a delay') : 0;
    if (units === 0) continue;
    if (!isNonBlocking || run.mode === 'once' || units < 0) refuse(`a delay (#${units})`, timing);
    const own = units * timeUnitOf(run);
    const picoseconds = run.mode === 'clocked' ? own : longestChain(run, own);
    run.circuit.delays.push({ picoseconds, location: locate(timing) });
  }
}
