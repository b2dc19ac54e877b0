import { bitLength, bottomUp, isConstant, type Node } from '../node.js';
import { byDiagram } from './diagram.js';
import { byEquations } from './equations.js';
import { byFactoring } from './factoring.js';
import { byRejection, type Effort } from './rejection.js';
import type { Attempt, Group } from './sampler.js';
import { bySearch } from './search.js';

function widthOf(node: Node): number {
  return bitLength(isConstant(node) ? (node.lo < 0n ? -node.lo : node.lo) : node.hi - node.lo);
}

/** Whether there is a product or quotient that a diagram would be slow to build, or to give up on. */
function hasWideArithmetic({ conditions }: Group): boolean {
  const isWide = bottomUp<boolean>((node, args) => {
    const [a = node, b = node] = node.args;
    if (args.includes(true)) return true;
    if (node.op === 'mul') return widthOf(node) > 20 && Math.min(widthOf(a), widthOf(b)) > 4;
    if (node.op !== 'div' && node.op !== 'rem') return false;
    const isEasy = isConstant(b)
      ? widthOf(b) <= 10 || (b.lo & (b.lo - 1n)) === 0n
      : widthOf(b) <= 4;
    return widthOf(a) > 20 && !isEasy;
  });
  return conditions.some(isWide);
}

/** The first method, short of z3, that copes with a group. Cheap and exact ones come first. */
export function byOwnMethods(group: Group): Attempt {
  const patient: Effort = { tries: Math.ceil(400_000 / group.domains.size), hitsNeeded: 16 };
  const byArithmetic = (): Attempt => byFactoring(group, patient) ?? byEquations(group, patient);
  return (
    byRejection(group, { tries: 64, hitsNeeded: 8 }) ??
    (hasWideArithmetic(group)
      ? (byArithmetic() ?? byDiagram(group))
      : (byDiagram(group) ?? byArithmetic())) ??
    byRejection(group, patient) ??
    bySearch(group)
  );
}
