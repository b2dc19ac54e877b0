import { createHash } from 'node:crypto';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { UsageError } from './errors.js';

/** Verilator takes a signed 32-bit seed, and is given one more than ours. */
const maxSeed = 2 ** 31 - 2;

/** The seed of a simulation: the option, else `GATEWRIGHT_SEED`, else 1. */
export function chooseSeed(option: number | undefined): number {
  const given = option ?? (process.env.GATEWRIGHT_SEED || 1);
  const seed = Number(given);
  if (Number.isInteger(seed) && seed >= 0 && seed <= maxSeed) return seed;
  throw new UsageError(`The seed must be an integer from 0 to ${maxSeed}, not ${given}`);
}

/** Each use of randomness has its own stream, so that adding one leaves the others as they were. */
export function randomStream(seed: number, name: string): RandomGenerator {
  return xoroshiro128plus(createHash('sha256').update(`${seed}:${name}`).digest().readInt32LE());
}
