import { bottomUp, type Node, signedWidth } from '../node.js';
import type { Group } from './sampler.js';

/** A signed bit-vector in SMT-LIB. */
interface Vector {
  readonly text: string;
  readonly width: number;
}

function literal(value: bigint, width: number): string {
  return `(_ bv${BigInt.asUintN(width, value)} ${width})`;
}

function resize({ text, width }: Vector, to: number): string {
  if (to === width) return text;
  return to > width
    ? `((_ sign_extend ${to - width}) ${text})`
    : `((_ extract ${to - 1} 0) ${text})`;
}

function isNonZero({ text, width }: Vector): string {
  return `(distinct ${text} ${literal(0n, width)})`;
}

const functionNames = {
  sum: 'bvadd',
  mul: 'bvmul',
  and: 'bvand',
  or: 'bvor',
  xor: 'bvxor',
  shl: 'bvshl',
  shr: 'bvashr',
};

/** The operation at a width that holds its operands and its result, so that nothing wraps. */
function operate({ op, lo }: Node, args: readonly Vector[], width: number): string {
  const wide = args.map((arg) => resize(arg, width));
  const [a = '', b = '', c = ''] = wide;
  const zero = literal(0n, width);
  const flag = (condition: string): string => `(ite ${condition} ${literal(1n, width)} ${zero})`;
  switch (op) {
    case 'constant':
    case 'variable':
      return literal(lo, width);
    case 'div':
      return `(ite (= ${b} ${zero}) ${zero} (bvsdiv ${a} ${b}))`;
    case 'rem':
      return `(bvsrem ${a} ${b})`;
    case 'eq':
      return flag(`(= ${a} ${b})`);
    case 'lt':
      return flag(`(bvslt ${a} ${b})`);
    case 'not':
      return flag(`(= ${a} ${zero})`);
    case 'all':
      return flag(`(and ${args.map(isNonZero).join(' ')})`);
    case 'any':
      return flag(`(or ${args.map(isNonZero).join(' ')})`);
    case 'unique':
      return flag(`(distinct ${wide.join(' ')})`);
    case 'if':
      return `(ite (= ${a} ${zero}) ${c} ${b})`;
    default:
      return `(${functionNames[op]} ${wide.join(' ')})`;
  }
}

export function nameOf({ slot }: Node): string {
  return `v${slot}`;
}

/** Asserts that the variables do not all have these values. */
export function exclusionOf(values: ReadonlyMap<Node, bigint>): string {
  const equalities = Array.from(
    values,
    ([variable, value]) => `(= ${nameOf(variable)} ${literal(value, signedWidth(variable))})`,
  );
  return `(assert (not (and ${equalities.join(' ')})))`;
}

/** Declares a group's variables and asserts its conditions. */
export function toSmt({ domains, conditions }: Group): string {
  const lines: string[] = [];
  for (const [variable, domain] of domains) {
    const [name, width] = [nameOf(variable), signedWidth(variable)];
    const ranges = domain.map(
      ([lo, hi]) =>
        `(and (bvsle ${literal(lo, width)} ${name}) (bvsle ${name} ${literal(hi, width)}))`,
    );
    lines.push(`(declare-const ${name} (_ BitVec ${width}))`, `(assert (or ${ranges.join(' ')}))`);
  }
  const define = bottomUp<Vector>((node, args) => {
    const width = signedWidth(node);
    if (node.op === 'variable') return { text: nameOf(node), width };
    const working = Math.max(width, ...args.map((arg) => arg.width));
    const text = `n${lines.length}`;
    lines.push(
      `(define-fun ${text} () (_ BitVec ${width}) ${resize({ text: operate(node, args, working), width: working }, width)})`,
    );
    return { text, width };
  });
  const assertions = conditions.map((condition) => `(assert ${isNonZero(define(condition))})`);
  return [...lines, ...assertions].join('\n');
}
