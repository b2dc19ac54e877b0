import type { Expression } from '../tree/nodes.js';
import { bitwiseOperators } from '../tree/operators.js';
import { asWritten, type Code } from './code.js';
import type { Report } from './rules.js';
import { fixedWidth, isPlainNumber, meantValue, neededWidth } from './sizes.js';
import type { Survey } from './survey.js';
import { describe, type Transfer } from './transfers.js';

export const equalityOperators = ['Equality', 'Inequality', 'CaseEquality', 'CaseInequality'];

const bits = (count: number): string => `${count} bit${count === 1 ? '' : 's'}`;

export function checkTransferWidth(survey: Survey, transfer: Transfer, report: Report): void {
  const { value, target, node } = transfer;
  const { kind, unpacked, width } = survey.tree.typeOf(value);
  if (kind !== 'bits' || unpacked) return;
  const source = asWritten(value);
  const name = describe(source, source.kind === 'EmptyArgument' ? 'the output' : 'the value');
  const needed = neededWidth(survey, source);
  if (needed > width) {
    const constant = meantValue(survey, source);
    const subject = constant === undefined ? `${name} has` : `${constant} needs`;
    report('width-truncation', `${subject} ${bits(needed)}, but ${target} has ${width}`, node);
    return;
  }
  const own = fixedWidth(survey, source);
  // To widen a signed value is the usual way to extend its sign.
  const isMeant = survey.tree.typeOf(source).signed || isPlainNumber(survey, value);
  if (own !== undefined && own < width && !isMeant) {
    report('width-mismatch', `${name} has ${bits(own)}, but ${target} has ${width}`, node);
  }
}

function checkReach(survey: Survey, signal: Expression, other: Expression, report: Report): void {
  const value = meantValue(survey, asWritten(other));
  const width = value === undefined || value < 0n ? undefined : fixedWidth(survey, signal);
  if (width === undefined || neededWidth(survey, other) <= width) return;
  const name = describe(signal, 'the value');
  report('width-mismatch', `${name} has ${bits(width)}, so it is never ${value}`, other);
}

export function checkOperandWidths(survey: Survey, node: Code, report: Report): void {
  if (node.kind === 'Case') {
    for (const label of node.items.flatMap(({ expressions }) => expressions))
      checkReach(survey, node.expr, label, report);
  }
  if (node.kind !== 'BinaryOp') return;
  const isEquality = equalityOperators.includes(node.op);
  if (!isEquality && !bitwiseOperators.includes(node.op)) return;
  if (isEquality) {
    checkReach(survey, node.left, node.right, report);
    checkReach(survey, node.right, node.left, report);
  }
  const right = fixedWidth(survey, node.right);
  const left = right === undefined ? undefined : fixedWidth(survey, node.left);
  if (left === undefined || left === right || survey.tree.typeOf(node.left).signed) return;
  const names = [
    describe(node.left, 'the left operand'),
    describe(node.right, 'the right operand'),
  ];
  report('width-mismatch', `${names[0]} has ${bits(left)}, but ${names[1]} has ${right}`, node);
}
