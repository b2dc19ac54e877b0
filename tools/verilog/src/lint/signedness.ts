// One unsigned operand makes a whole expression unsigned. That is reported where it changes the result.
import type { Binary, Expression } from '../tree/nodes.js';
import { isReference } from './accesses.js';
import { asWritten, type Code, knownBits, knownNumber } from './code.js';
import type { Report } from './rules.js';
import { contextOperands, isLoopCounter, isPlainNumber, neededWidth } from './sizes.js';
import type { Survey } from './survey.js';
import { describe, type Transfer } from './transfers.js';
import { equalityOperators } from './widths.js';

const orderOperators = ['LessThan', 'LessThanEqual', 'GreaterThan', 'GreaterThanEqual'];

/** The signed signals in an expression that is unsigned as a whole. */
function madeUnsigned(survey: Survey, root: Expression): Expression[] {
  const { tree } = survey;
  const found: Expression[] = [];
  const pending = tree.typeOf(root).signed ? [] : [root];
  for (let given = pending.pop(); given; given = pending.pop()) {
    const node = asWritten(given);
    if (node.constant !== undefined || isLoopCounter(survey, node)) continue;
    const operands = contextOperands(survey, node);
    const { kind, signed } = tree.typeOf(node);
    if (operands.length === 0 && kind === 'bits' && signed) found.push(node);
    pending.push(...operands);
  }
  return found;
}

function reportUnsigned(node: Expression, consequence: string, report: Report): void {
  const name = describe(node, 'this value');
  report('signedness', `${name} is signed, but another operand is not, so ${consequence}`, node);
}

function checkExtension(survey: Survey, root: Expression, width: number, report: Report): void {
  const narrow = madeUnsigned(survey, root).find((node) => survey.tree.typeOf(node).width < width);
  if (narrow) reportUnsigned(narrow, 'it is extended with zeros', report);
}

export function checkTransferSign(survey: Survey, transfer: Transfer, report: Report): void {
  const { value, target, node } = transfer;
  const source = asWritten(value);
  const [from, to] = [survey.tree.typeOf(source), survey.tree.typeOf(value)];
  if (to.kind !== 'bits' || to.unpacked || source.constant !== undefined) return;
  checkExtension(survey, source, to.width, report);
  const isSignal = isReference(source) || source.kind === 'EmptyArgument';
  if (!isSignal || isPlainNumber(survey, source)) return;
  if (from.signed && !to.signed && from.width < to.width) {
    const name = describe(source, 'the output');
    report(
      'signedness',
      `${name} is signed, and its sign is extended into ${target}, which is not`,
      node,
    );
  }
}

function checkOrder(survey: Survey, node: Binary, report: Report): void {
  const { tree } = survey;
  const { op, left, right } = node;
  if (tree.typeOf(left).signed) return;
  const [signed] = [left, right].flatMap((side) => madeUnsigned(survey, side));
  const negative = [left, right].map(asWritten).find((side) => {
    const isNegated = side.kind === 'UnaryOp' && side.op === 'Minus' && 'constant' in side;
    return isNegated || (knownNumber(tree, side) ?? 0n) < 0n;
  });
  // A parameter that happens to be 0 is no slip, so only a literal counts.
  const bound = asWritten(op === 'LessThan' || op === 'GreaterThanEqual' ? right : left);
  if (signed) reportUnsigned(signed, 'the comparison is unsigned', report);
  else if (negative) reportUnsigned(negative, 'the comparison is unsigned', report);
  else if (bound.kind === 'IntegerLiteral' && knownBits(tree, bound) === 0n) {
    report('signedness', 'the comparison is unsigned, so the value is never below 0', node);
  }
}

export function checkOperandSigns(survey: Survey, node: Code, report: Report): void {
  if (node.kind !== 'BinaryOp') return;
  const { op, left, right } = node;
  if (orderOperators.includes(op)) checkOrder(survey, node, report);
  if (equalityOperators.includes(op)) {
    const width = Math.max(neededWidth(survey, left), neededWidth(survey, right));
    for (const side of [left, right]) checkExtension(survey, side, width, report);
  }
  if (op === 'Divide' || op === 'Mod') {
    const [signed] = madeUnsigned(survey, node);
    if (signed) reportUnsigned(signed, 'the division is unsigned', report);
  }
  if (op === 'ArithmeticShiftRight' && !survey.tree.typeOf(node).signed) {
    report('signedness', 'the expression is unsigned, so >>> shifts in zeros', asWritten(left));
  }
}
