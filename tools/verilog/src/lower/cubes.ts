import type { Bit } from '../netlist/module.js';
import { isNet } from '../values/vector.js';

/** The values of a selector's nets that a constant item of a `case` matches. */
export interface Cube {
  readonly cared: bigint;
  readonly value: bigint;
}

/** A pattern's bits that are undefined match anything. Returns nothing if it can never match. */
export function cubeOf(
  nets: readonly Bit[],
  selector: readonly Bit[],
  pattern: readonly (Bit | undefined)[],
): Cube | undefined {
  let [cared, value] = [0n, 0n];
  for (const [place, wanted] of pattern.entries()) {
    const bit = selector[place];
    if (wanted === undefined || wanted === bit) continue;
    if (!isNet(bit) || (wanted !== '0' && wanted !== '1')) return undefined;
    const mask = 1n << BigInt(nets.indexOf(bit));
    const own = wanted === '1' ? mask : 0n;
    if (cared & mask && (value & mask) !== own) return undefined;
    [cared, value] = [cared | mask, value | own];
  }
  return { cared, value };
}

const overlap = (a: Cube, b: Cube): boolean => ((a.value ^ b.value) & a.cared & b.cared) === 0n;

/** Whether no value matches two of the cubes. */
export function areDisjoint(cubes: readonly Cube[]): boolean {
  if (cubes.every(({ cared }) => cared === cubes[0]?.cared))
    return new Set(cubes.map(({ value }) => value)).size === cubes.length;
  return cubes.every((cube, at) => cubes.slice(0, at).every((earlier) => !overlap(cube, earlier)));
}

/** Whether every value matches some cube. It gives up, with false, on a hard case. */
export function coverAll(all: readonly Cube[]): boolean {
  let budget = 64 * all.length + 10_000;
  const cover = (cubes: readonly Cube[]): boolean => {
    const [first] = cubes;
    if (cubes.some(({ cared }) => cared === 0n)) return true;
    if (!first || (budget -= cubes.length) < 0) return false;
    const bit = first.cared & -first.cared;
    return [0n, bit].every((side) =>
      cover(
        cubes
          .filter((cube) => overlap(cube, { cared: bit, value: side }))
          .map(({ cared, value }) => ({ cared: cared & ~bit, value })),
      ),
    );
  };
  return cover(all);
}
