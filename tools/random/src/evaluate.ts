import { asStored, bottomUp, isSafe, type Node, type Operator, type Values } from './node.js';
import { apply } from './operation.js';

type Step = (values: Values) => number | bigint;
type NumberStep = (values: Values) => number;

function inNumbers(op: Operator, args: readonly NumberStep[]): NumberStep | undefined {
  const [a, b, c] = args as [NumberStep, NumberStep, NumberStep];
  switch (op) {
    case 'sum':
      return (values) => {
        let total = 0;
        for (const arg of args) total += arg(values);
        return total;
      };
    case 'mul':
      return (values) => a(values) * b(values);
    case 'eq':
      return (values) => (a(values) === b(values) ? 1 : 0);
    case 'lt':
      return (values) => (a(values) < b(values) ? 1 : 0);
    case 'not':
      return (values) => (a(values) === 0 ? 1 : 0);
    case 'all':
      return (values) => {
        for (const arg of args) if (arg(values) === 0) return 0;
        return 1;
      };
    case 'any':
      return (values) => {
        for (const arg of args) if (arg(values) !== 0) return 1;
        return 0;
      };
    case 'if':
      return (values) => (a(values) === 0 ? c(values) : b(values));
    case 'unique':
      return (values) => (new Set(args.map((arg) => arg(values))).size === args.length ? 1 : 0);
    default:
      return undefined;
  }
}

/** Whether doubles are exact for this node. A sum's partial totals must fit too. */
function fitsNumbers(node: Node): boolean {
  const reach = node.args.reduce((total, { lo, hi }) => total + (hi > -lo ? hi : -lo), 0n);
  return (
    isSafe(node) && node.args.every(isSafe) && (node.op !== 'sum' || isSafe({ lo: 0n, hi: reach }))
  );
}

/** Like values, each step gives a number exactly when its node's range fits one. */
function compileNode(node: Node, args: Step[]): Step {
  const { op, slot } = node;
  if (op === 'variable') return (values) => values[slot] ?? NaN;
  if (op === 'constant') {
    const value = asStored(node, node.lo);
    return () => value;
  }
  const exact = (values: Values): bigint => {
    const operands: bigint[] = [];
    for (const arg of args) operands.push(BigInt(arg(values)));
    return apply(op, operands);
  };
  const quick = fitsNumbers(node) ? inNumbers(op, args as NumberStep[]) : undefined;
  return quick ?? (isSafe(node) ? (values) => Number(exact(values)) : exact);
}

export function evaluatorOf(node: Node): Step {
  return bottomUp(compileNode)(node);
}

/** A test of whether values meet all the conditions. */
export function checkerOf(conditions: readonly Node[]): (values: Values) => boolean {
  const steps = conditions.map(bottomUp(compileNode));
  return (values) => {
    for (const step of steps) if (!step(values)) return false;
    return true;
  };
}
