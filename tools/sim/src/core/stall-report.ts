import { DeadlockError } from '../errors.js';
import type { Process } from './processes.js';
import type { Stall } from './stall-watch.js';
import type { Waiter } from './waiters.js';

const mostLines = 20;

/** Who has not blocked on the simulation, and who has. */
export interface Standing {
  readonly busy: readonly Process[];
  readonly waiters: readonly Waiter[];
  /** Those with a read under way, or whose turn is yet to come. */
  readonly queued: readonly Process[];
}

/** A line for each process, saying what it waits for. */
export function describeStanding({ busy, waiters, queued }: Standing): string {
  const lines = [
    ...new Set([
      ...busy.map(({ name }) => `${name} awaits something that is no part of the simulation`),
      ...queued.map(({ name }) => `${name} waits for its turn`),
      ...waiters.map(({ owner, wait }) => `${owner.name} waits for ${wait.purpose}`),
    ]),
  ];
  const more = lines.length > mostLines ? [`and ${lines.length - mostLines} more`] : [];
  return [...lines.slice(0, mostLines), ...more].map((line) => `\n  ${line}`).join('');
}

/** Gives an error the stack of the call that caused it, so that a report shows the user's line. */
export function placeAt<Failure extends Error>(
  error: Failure,
  origin: { readonly stack?: string } | undefined,
): Failure {
  const frames = origin?.stack?.split('\n').slice(1);
  if (frames) error.stack = [`${error.name}: ${error.message}`, ...frames].join('\n');
  return error;
}

export function stallError(
  stall: Stall,
  timePs: number,
  limitMs: number,
  standing: Standing,
): DeadlockError {
  const { busy, waiters } = standing;
  const headline =
    stall === 'deadlock'
      ? `Deadlock at ${timePs / 1000} ns:`
      : `Time has stood still at ${timePs / 1000} ns for ${limitMs / 1000} s (hangTimeout sets that limit):`;
  const advice =
    busy.length > 0
      ? '\nThe clock waits for a busy process. To wait for another process, use dut.event(), ' +
        'dut.mailbox() or what dut.fork() returns, in place of a plain promise.'
      : '';
  const culprit = [...busy, ...waiters.map(({ owner }) => owner)].find(
    ({ origin }) => origin.stack,
  );
  const error = new DeadlockError(headline + describeStanding(standing) + advice);
  return placeAt(error, culprit?.origin);
}
