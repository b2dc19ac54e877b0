import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { createHash } from 'node:crypto';

/** A stream of random numbers that is the same on every machine. */
export class Random {
  readonly #generator: RandomGenerator;

  /** Hashed, because neighbouring seeds would otherwise start with related values. */
  constructor(seed: number | bigint | string) {
    const hash = createHash('sha256').update(String(seed)).digest();
    // Streams that go by a name can be many, and among 32-bit seeds two would soon be the same.
    this.#generator =
      typeof seed === 'string'
        ? xoroshiro128plusFromState([0, 4, 8, 12].map((at) => hash.readInt32LE(at)))
        : xoroshiro128plus(hash.readInt32LE());
  }

  /** From 0 to below 1. */
  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  below(count: number): number {
    return uniformInt(this.#generator, 0, count - 1);
  }

  between(lo: bigint, hi: bigint): bigint {
    return hi - lo < 2n ** 32n
      ? lo + BigInt(this.below(Number(hi - lo) + 1))
      : uniformBigInt(this.#generator, lo, hi);
  }

  /** Removes an item, and returns it. The order of the rest changes. */
  take<Item>(items: Item[]): Item {
    const at = this.below(items.length);
    const item = items[at] as Item;
    items[at] = items.at(-1) as Item;
    items.pop();
    return item;
  }
}
