// slang's names for the operators.
import type { Arithmetic } from '../values/fold.js';
import type { Expression } from './nodes.js';

/** Each with whether its result is inverted. */
export const reductions: Readonly<Record<string, ['and' | 'or' | 'xor', boolean] | undefined>> = {
  BitwiseAnd: ['and', false],
  BitwiseNand: ['and', true],
  BitwiseOr: ['or', false],
  BitwiseNor: ['or', true],
  BitwiseXor: ['xor', false],
  BitwiseXnor: ['xor', true],
};

export const arithmetic: Readonly<Record<string, Arithmetic | undefined>> = {
  Add: 'add',
  Subtract: 'sub',
  Multiply: 'mul',
  Divide: 'div',
  Mod: 'mod',
};

export const bitwise: Readonly<Record<string, 'and' | 'or' | 'xor' | undefined>> = {
  BinaryAnd: 'and',
  BinaryOr: 'or',
  BinaryXor: 'xor',
};

export const logicalOperators = new Set([
  'LogicalAnd',
  'LogicalOr',
  'LogicalImplication',
  'LogicalEquivalence',
]);

export const bitwiseOperators = ['BinaryAnd', 'BinaryOr', 'BinaryXor', 'BinaryXnor'];
const signOperators = ['Plus', 'Minus', 'BitwiseNot'];

/** The operands, by their keys, that take their width and signedness from the expression around them. */
export function contextOperandsOf(node: Expression): Readonly<Record<string, Expression>> {
  if (node.kind === 'ConditionalOp') return { left: node.left, right: node.right };
  if (node.kind === 'UnaryOp')
    return signOperators.includes(node.op) ? { operand: node.operand } : {};
  if (node.kind !== 'BinaryOp') return {};
  if (node.op.includes('Shift') || node.op === 'Power') return { left: node.left };
  const isSized = node.op in arithmetic || bitwiseOperators.includes(node.op);
  return isSized ? { left: node.left, right: node.right } : {};
}
