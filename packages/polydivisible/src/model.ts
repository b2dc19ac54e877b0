import { permutationCount } from '@gatewright/permutation';

/** The numbers of the digits 1 to base − 1, each once, whose first k digits divide by k. */
export function polydivisibleNumbers(base = 10): string[] {
  if (!Number.isInteger(base) || base < 2 || base > 36) {
    throw new RangeError(`The base must be a whole number from 2 to 36, not ${base}`);
  }
  let prefixes = [0n];
  for (let length = 1; length < base; length++) {
    prefixes = prefixes
      .flatMap((prefix) =>
        Array.from({ length: base - 1 }, (_, below) => prefix * BigInt(base) + BigInt(below + 1)),
      )
      .filter((number) => number % BigInt(length) === 0n)
      .filter((number) => new Set(number.toString(base)).size === length);
  }
  return prefixes.map((number) => number.toString(base).toUpperCase());
}

/** How many arrangements the exhaustive search tries: (base − 1)!. */
export function arrangementCount(base: number): number {
  return Number(permutationCount({ DIGITS: base - 1 }));
}
