/** As bases of the Miller-Rabin test, these make no mistake below `maxFactored`. */
const smallPrimes = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];

export const maxFactored = 2n ** 80n;

function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (let [square, left] = [base, exponent]; left > 0n; left >>= 1n) {
    if (left & 1n) result = (result * square) % modulus;
    square = (square * square) % modulus;
  }
  return result;
}

/** For a number above 1 that no small prime divides. */
function isPrime(n: bigint): boolean {
  const odd = (n - 1n) / ((n - 1n) & (1n - n));
  return smallPrimes.every((base) => {
    let power = powerModulo(base, odd, n);
    if (power === 1n) return true;
    for (let exponent = odd; exponent < n - 1n; exponent *= 2n) {
      if (power === n - 1n) return true;
      power = (power * power) % n;
    }
    return false;
  });
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b);
}

/** Pollard's rho method: a proper factor of a number that is not prime. */
function someFactor(n: bigint): bigint {
  // One gcd serves many steps. If that finds all factors at once, the next walk takes fewer.
  for (let [shift, batch] = [1n, 64]; ; shift++, batch = Math.ceil(batch / 8)) {
    const next = (x: bigint): bigint => (x * x + shift) % n;
    let [slow, fast, factor] = [2n, 2n, 1n];
    while (factor === 1n) {
      let gaps = 1n;
      for (let step = 0; step < batch; step++) {
        slow = next(slow);
        fast = next(next(fast));
        gaps = (gaps * (slow - fast)) % n;
      }
      factor = gcd(gaps, n);
    }
    if (factor !== n) return factor;
  }
}

function primeFactorsOf(n: bigint): bigint[] {
  if (n === 1n) return [];
  const small = smallPrimes.find((prime) => n % prime === 0n);
  if (small) return [small, ...primeFactorsOf(n / small)];
  if (isPrime(n)) return [n];
  const factor = someFactor(n);
  return [...primeFactorsOf(factor), ...primeFactorsOf(n / factor)];
}

/** The positive divisors of a number from 1 to `maxFactored`. */
export function divisorsOf(n: bigint): bigint[] {
  const divisors = new Set([1n]);
  for (const prime of primeFactorsOf(n))
    for (const divisor of [...divisors]) divisors.add(divisor * prime);
  return [...divisors];
}
