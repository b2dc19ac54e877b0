import { isConstant, isSafe, type Node } from '../node.js';

/** lowest ≤ Σ coefficient · variable ≤ highest */
export interface LinearBound {
  readonly terms: readonly (readonly [variable: Node, coefficient: number])[];
  readonly lowest: number;
  readonly highest: number;
}

/** Undefined unless the condition compares sums of multiples of variables. */
export function asLinear(condition: Node): LinearBound | undefined {
  const negated = condition.op === 'not';
  const [comparison = condition] = negated ? condition.args : [];
  const { op, args } = comparison;
  if (op !== 'lt' && (op !== 'eq' || negated)) return undefined;

  const coefficients = new Map<Node, number>();
  let offset = 0;
  const collect = (node: Node, factor: number): boolean => {
    // The margin of 12 bits keeps a sum of many such terms exact in a double.
    if (!isSafe({ lo: node.lo * 2n ** 12n, hi: node.hi * 2n ** 12n })) return false;
    const [scale] = node.op === 'mul' ? node.args.filter(isConstant) : [];
    if (scale)
      return node.args.every((arg) => arg === scale || collect(arg, factor * Number(scale.lo)));
    if (node.op === 'sum') {
      for (const arg of node.args) if (!collect(arg, factor)) return false;
      return true;
    }
    if (node.op === 'constant') offset += factor * Number(node.lo);
    else if (node.op === 'variable') coefficients.set(node, (coefficients.get(node) ?? 0) + factor);
    else return false;
    return true;
  };
  if (!args.every((side, at) => collect(side, at === 0 ? 1 : -1))) return undefined;
  const [lowest, highest] = op === 'eq' ? [0, 0] : negated ? [0, Infinity] : [-Infinity, -1];
  return { terms: [...coefficients], lowest: lowest - offset, highest: highest - offset };
}
