import { Randomizer } from '../src/index.js';

/** How often each key comes up among the draws. */
export function tally(draws, keyOf) {
  const counts = new Map();
  for (const draw of draws) counts.set(keyOf(draw), (counts.get(keyOf(draw)) ?? 0) + 1);
  return counts;
}

/** How many standard deviations χ² lies above what equal chances would give. */
export function unevenness(counts) {
  const values = [...counts.values()];
  const expected = values.reduce((a, b) => a + b) / values.length;
  const chiSquared = values.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
  return (chiSquared - (values.length - 1)) / Math.sqrt(2 * Math.max(1, values.length - 1));
}

export function share(draws, holds) {
  return draws.filter(holds).length / draws.length;
}

/** How many standard deviations χ² lies above what these weights of the keys would give. */
export function misfit(keys, weights) {
  const counts = tally(keys, String);
  if ([...counts.keys()].some((key) => !(weights.get(key) > 0))) return Infinity;
  const total = [...weights.values()].reduce((a, b) => a + b);
  // χ² needs a fair count in each bin, so light keys share one.
  const bins = [{ seen: 0, expected: 0 }];
  for (const [key, weight] of weights) {
    if (bins.at(-1).expected >= 10) bins.push({ seen: 0, expected: 0 });
    bins.at(-1).seen += counts.get(key) ?? 0;
    bins.at(-1).expected += (keys.length * weight) / total;
  }
  const chiSquared = bins.reduce(
    (sum, { seen, expected }) => sum + (seen - expected) ** 2 / Math.max(expected, 5),
    0,
  );
  // Its cube root is close to normal, even with two bins.
  const freedom = Math.max(1, bins.length - 1);
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(chiSquared / freedom) - 1 + variance) / Math.sqrt(variance);
}

/** A seeded randomizer with one constraint, named `rule`. */
export function ruledBy(variables, rule, more = {}) {
  return new Randomizer({ seed: 1, variables, constraints: { rule }, ...more });
}

/** A dist's items: the low half of the unsigned values, and the high half. */
export function halves(width, low, high) {
  const middle = 2n ** BigInt(width - 1);
  return [
    { values: [0n, middle - 1n], shared: low },
    { values: [middle, 2n * middle - 1n], shared: high },
  ];
}
