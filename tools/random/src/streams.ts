import { DeclarationError } from './errors.js';
import type { Node } from './node.js';
import { currentScope, type Scope } from './scope.js';
import { Random } from './solve/random.js';

/** All that one draw hands on to the next. */
export class Stream {
  readonly random: Random;
  readonly decks = new Map<Node, bigint[]>();
  #unfinished = 0;
  #latest: Promise<unknown> | undefined;

  constructor(seed: number | bigint | string) {
    this.random = new Random(seed);
  }

  /** Draws that overlap run in the order asked for, whichever of them has planning to wait for. */
  inTurn<Result>(draw: () => Promise<Result>): Promise<Result> {
    const drawing = this.#unfinished++ > 0 && this.#latest ? this.#latest.then(draw) : draw();
    const finish = (): number => this.#unfinished--;
    this.#latest = drawing.then(finish, finish);
    return drawing;
  }
}

/** For each scope, how many randomizers with the same variables have drawn in it. */
const counts = new WeakMap<Scope, Map<string, number>>();

/**
 * Makes a function that gives the stream for a draw. Without a seed, that is named after the test
 * and counted by first draws in it: when and where a randomizer was made may differ in a replay.
 */
export function streamsFor(
  option: number | bigint | undefined,
  variables: readonly string[],
): () => Stream {
  const given = option ?? (process.env.GATEWRIGHT_SEED || 1);
  if (!Number.isInteger(Number(given)))
    throw new DeclarationError(`The seed must be a whole number, not ${given}`);
  const seed = typeof given === 'string' ? Number(given) : given;
  if (given === option) {
    const only = new Stream(seed);
    return () => only;
  }

  const kind = JSON.stringify([String(seed), variables]);
  const streams = new WeakMap<Scope, Stream>();
  return () => {
    const scope = currentScope();
    let stream = streams.get(scope);
    if (!stream) {
      const seen = counts.get(scope) ?? new Map<string, number>();
      const nth = seen.get(kind) ?? 0;
      counts.set(scope, seen.set(kind, nth + 1));
      streams.set(scope, (stream = new Stream(`${scope.name} ${kind} ${nth}`)));
    }
    return stream;
  };
}
