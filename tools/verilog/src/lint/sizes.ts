// How wide an expression is to its author. By the language `count + 1` has 32 bits, which nobody means.
import type { Binary, Expression } from '../tree/nodes.js';
import { bitwiseOperators, contextOperandsOf } from '../tree/operators.js';
import { addressOf } from '../tree/walk.js';
import { isReference } from './accesses.js';
import { asWritten, chosenBranches, knownBits, knownNumber } from './code.js';
import type { Survey } from './survey.js';

/** The operands that the expression around them sizes, less a branch that a constant rules out. */
export function contextOperands({ tree }: Survey, node: Expression): readonly Expression[] {
  const chosen = node.kind === 'ConditionalOp' ? chosenBranches(tree, node) : undefined;
  return (chosen as Expression[] | undefined) ?? Object.values(contextOperandsOf(node));
}

export function isLoopCounter({ tree, loopCounters }: Survey, node: Expression): boolean {
  if (!isReference(node)) return false;
  return (
    loopCounters.has(addressOf(node.symbol)) || tree.find(node.symbol)?.symbol.kind === 'Iterator'
  );
}

/** An `integer` or an `int` stands for a number, unless it is a port or a register of 32 bits. */
export function isPlainNumber(survey: Survey, node: Expression): boolean {
  const { kind, name, width } = survey.tree.typeOf(node);
  const isInteger = width === 32 && (name === 'integer' || name === 'int');
  const isHardware =
    node.kind === 'EmptyArgument' ||
    (isReference(node) && survey.portsAndRegisters.has(addressOf(node.symbol)));
  return kind !== 'bits' || (isInteger && !isHardware) || isLoopCounter(survey, node);
}

function bitsToHold(value: bigint): number {
  if (value >= 0n) return value.toString(2).length;
  return value === -1n ? 1 : bitsToHold(-value - 1n) + 1;
}

/** A constant's value as it was meant: `~1` and `8'd0 - 1` are small and negative. */
export function meantValue({ tree }: Survey, node: Expression): bigint | undefined {
  if (node.kind === 'UnbasedUnsizedIntegerLiteral') return undefined;
  const bits = knownBits(tree, node);
  const mayBeNegative = 'op' in node && ['Minus', 'BitwiseNot', 'Subtract'].includes(node.op ?? '');
  if (bits === undefined || !mayBeNegative) return knownNumber(tree, node);
  return BigInt.asIntN(tree.typeOf(node).width, bits);
}

function neededByOperator(survey: Survey, { op, left, right }: Binary): number | undefined {
  const needed = (side: Expression): number => neededWidth(survey, side);
  const amount = (): bigint | undefined => meantValue(survey, asWritten(right));
  if (op.endsWith('ShiftRight')) {
    // A shift by a signal picks a field, of whatever width its target has.
    return Math.max(1, needed(left) - Number(amount() ?? Infinity));
  }
  if (op === 'Divide') return Math.max(1, needed(left) - bitsToHold(amount() ?? 1n) + 1);
  if (op === 'Mod') {
    const divisor = amount();
    return Math.min(needed(left), divisor ? bitsToHold(divisor - 1n) : needed(right));
  }
  if (op !== 'BinaryAnd') return undefined;
  const masks = [left, right].filter((side) => (meantValue(survey, asWritten(side)) ?? 0n) >= 0n);
  return masks.length > 0 ? Math.min(...masks.map(needed)) : undefined;
}

/** The fewest bits that lose nothing of a value, but for the carries of its arithmetic. */
export function neededWidth(survey: Survey, given: Expression): number {
  const node = asWritten(given);
  const value = meantValue(survey, node);
  if (value !== undefined) return bitsToHold(value);
  if (node.constant !== undefined) return 1;
  const special = node.kind === 'BinaryOp' ? neededByOperator(survey, node) : undefined;
  if (special !== undefined) return special;
  const operands = contextOperands(survey, node);
  if (operands.length > 0) return Math.max(...operands.map((side) => neededWidth(survey, side)));
  return isPlainNumber(survey, node) ? 1 : survey.tree.typeOf(node).width;
}

/** The width of a row of wires. Constants and arithmetic have none, since they are meant to grow. */
export function fixedWidth(survey: Survey, given: Expression): number | undefined {
  const node = asWritten(given);
  if (node.constant !== undefined) return undefined;
  const isWiring =
    node.kind === 'ConditionalOp' ||
    (node.kind === 'UnaryOp' && node.op === 'BitwiseNot') ||
    (node.kind === 'BinaryOp' && bitwiseOperators.includes(node.op));
  if (isWiring) {
    const widths = contextOperands(survey, node).map((side) => fixedWidth(survey, side));
    return widths.every((width) => width !== undefined) ? Math.max(...widths) : undefined;
  }
  const isOperator = ['UnaryOp', 'BinaryOp', 'Inside', 'Streaming'].includes(node.kind);
  return isOperator || isPlainNumber(survey, node) ? undefined : survey.tree.typeOf(node).width;
}
