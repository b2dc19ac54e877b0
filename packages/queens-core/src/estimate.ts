import { isSafe } from './model.js';

/**
 * About how many cycles a count takes on one lane, to within a few percent from 8 queens up. It is
 * Knuth's estimate of the search tree, from a fixed series of walks down it.
 */
export function estimateCycles(n: number): number {
  const walks = 20_000;
  const columns = Array.from({ length: n }, (_, column) => column);
  let positions = 0;
  for (let walk = 0; walk < walks; walk++) {
    const placed: number[] = [];
    // How many positions of this depth the walk stands for.
    let alike = 1;
    while (placed.length < n - 1) {
      const safe = columns.filter((column) => isSafe(placed, column));
      // Multiples of a different irrational number for each row spread the walks evenly.
      const share = (walk * Math.sqrt(placed.length + Math.PI)) % 1;
      const column = safe[Math.floor(share * safe.length)];
      if (column === undefined) break;
      alike *= safe.length;
      positions += alike;
      placed.push(column);
    }
  }
  // Each position takes two cycles, and the mirror spares half of them.
  return Math.round(positions / walks);
}
