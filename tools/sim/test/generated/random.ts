import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

export class Random {
  #generator;

  constructor(seed) {
    this.#generator = mersenne(seed);
  }

  between(least, most) {
    return uniformInt(this.#generator, least, most);
  }

  chance(percent) {
    return this.between(1, 100) <= percent;
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  some(least, most, make) {
    return times(this.between(least, most), make);
  }

  /** Calls one of several `[weight, make]`. A weight of 0 or `false` rules a choice out. */
  choose(...choices) {
    const total = choices.reduce((sum, [weight]) => sum + Number(weight), 0);
    let rest = this.between(1, total);
    return choices.find(([weight]) => (rest -= Number(weight)) <= 0)[1]();
  }

  /** An unsigned value, often one at which arithmetic turns over. */
  bits(width) {
    const top = 1n << BigInt(width);
    const value = this.choose(
      [6, () => uniformBigInt(this.#generator, 0n, top - 1n)],
      [3, () => BigInt(this.between(-4, 9))],
      [1, () => (1n << BigInt(this.between(0, width - 1))) - BigInt(this.between(0, 1))],
    );
    return BigInt.asUintN(width, value);
  }
}
