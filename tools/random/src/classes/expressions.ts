// Turns the expressions of constraints into terms. slang has made every change of width or sign explicit.
import {
  type Binary,
  cannotRun,
  comparisonsIn,
  type Conditional,
  conditionOf,
  type Conversion,
  type DataType,
  type Expression,
  type Inside,
  isIntegral,
  isLink,
  logicalOperators,
  operandOf,
  reductions,
  type Unary,
  withoutConversions,
} from '@gatewright/verilog/evaluator';
import { constant, isConstant, isFalse, isTrue, type Node, signedWidth } from '../node.js';
import { operation } from '../operation.js';
import { allOf, anyOf, attempt } from './conditions.js';
import { bitsOf, systemCall } from './methods.js';
import type { Scope } from './scope.js';
import { member, select } from './selects.js';
import { evaluatedOnState, functionCall } from './state-calls.js';
import { Choice, GuardableError, State, type Term, Undecided } from './terms.js';
import {
  concatenation,
  equal,
  less,
  negated,
  not,
  ONE,
  overflowOf,
  pick,
  power,
  rangeOf,
  shifted,
  sum,
  uncut,
  unsignedBits,
  withNumber,
  wrap,
  ZERO,
} from './widths.js';

const maxExponents = 256n;

export function valueOf(scope: Scope, node: Expression): Node {
  return scope.nodeOf(translate(scope, node), scope.program.typeOf(node), node);
}

/** A handle is true unless it is null. */
export function truthOf(scope: Scope, node: Expression): Node {
  if (isIntegral(scope.program.typeOf(node))) return valueOf(scope, node);
  const term = translate(scope, node);
  return term instanceof State
    ? constant(BigInt(Boolean(term.data)))
    : scope.nodeOf(term, unsignedBits(1), node);
}

export function noteWrap(scope: Scope, node: Expression, value: Node): void {
  const overflow = overflowOf(value);
  if (overflow) scope.pass.wraps.push({ node, ...overflow });
}

/** An operand of a comparison. Arithmetic in it that can overflow, with no cast or mask to say so, is noted. */
function compared(scope: Scope, node: Expression, isForEquality = false): Node {
  const value = valueOf(scope, node);
  if (node.kind !== 'BinaryOp' || !['Add', 'Subtract', 'Multiply'].includes(node.op)) return value;
  // A small negative difference is as good as its unsigned bits, if they are only tested for equality.
  const { exact, bits } = overflowOf(value) ?? {};
  const hasOnlyLostSign = exact && bits && signedWidth(exact) <= bits.width;
  if (!(isForEquality && hasOnlyLostSign)) noteWrap(scope, node, value);
  return value;
}

/** An operand is extended by the sign of its expression, not by its own. */
function extended(value: Node, from: DataType, to: DataType): Node {
  return wrap(
    from.width < to.width ? wrap(value, { width: from.width, signed: to.signed }) : value,
    to,
  );
}

function conversion(scope: Scope, node: Conversion): Term {
  const operand = operandOf(node);
  if (operand.kind === 'UnboundedLiteral') return translate(scope, operand);
  const [from, to] = [scope.program.typeOf(operand), scope.program.typeOf(node)];
  if (operand.kind === 'Streaming') cannotRun('a streaming operator in a constraint', node);
  if (!isIntegral(from) || !isIntegral(to)) {
    const isSameValue =
      !node.ope && [from, to].every(({ unpacked, kind }) => unpacked || kind === 'other');
    return isSameValue
      ? translate(scope, operand)
      : evaluatedOnState(scope, node, `a random value as a ${(isIntegral(to) ? from : to).name}`);
  }
  const term = translate(scope, operand);
  if (term instanceof State) return evaluatedOnState(scope, node, 'a conversion');
  const value = scope.nodeOf(term, from, operand);
  return node.operan ? extended(value, from, to) : wrap(value, to);
}

function unary(scope: Scope, node: Unary): Term {
  const { op, operand } = node;
  if (op === 'LogicalNot') return not(truthOf(scope, operand));
  const type = scope.program.typeOf(operand);
  if (!isIntegral(type)) return evaluatedOnState(scope, node, `a random ${type.name}`);
  const [gate, inverted] = reductions[op] ?? [];
  if (gate === 'xor')
    return equal(withNumber('and', sum(bitsOf(scope, operand)), 1), inverted ? ZERO : ONE);
  const value = valueOf(scope, operand);
  const ones = type.signed ? -1n : rangeOf(type)[1];
  if (gate) {
    const matches = equal(value, constant(gate === 'and' ? ones : 0n));
    return (gate === 'and') === inverted ? not(matches) : matches;
  }
  if (op === 'BitwiseNot') return withNumber('sum', negated(value), ones);
  if (op === 'Minus') return wrap(negated(uncut(value, type)), type);
  return op === 'Plus' ? value : cannotRun(`the operator ${op} in a constraint`, node);
}

export const isOpenEnd = (end: Expression): boolean =>
  withoutConversions(end).kind === 'UnboundedLiteral';

function isMember(scope: Scope, { left, rangeList }: Inside): Node {
  const type = scope.program.typeOf(left);
  const value = compared(scope, left);
  const isIn = (item: Expression) => (): Node => {
    if (item.kind === 'ValueRange') {
      if (item.rangeKind !== 'Simple') cannotRun('a range with a tolerance', item);
      return allOf(scope, [
        () => (isOpenEnd(item.left) ? ONE : not(less(value, compared(scope, item.left)))),
        () => (isOpenEnd(item.right) ? ONE : not(less(compared(scope, item.right), value))),
      ]);
    }
    const { leaves, type: leafType } = scope.leavesOf(
      translate(scope, item),
      scope.program.typeOf(item),
      item,
    );
    const test = (leaf: Term) => (): Node =>
      leaf instanceof Undecided
        ? scope.nodeOf(leaf, unsignedBits(1), item)
        : equal(value, extended(scope.nodeOf(leaf, leafType, item), leafType, type));
    return anyOf(scope, leaves.map(test));
  };
  return anyOf(scope, rangeList.map(isIn));
}

function inside(scope: Scope, node: Inside): Node {
  const alternatives = comparisonsIn(scope.program, node).map((parts) => (): Node => {
    const tests = parts.map((part) => (): Node => isMember(scope, part));
    return allOf(scope, tests);
  });
  return anyOf(scope, alternatives);
}

function logical(scope: Scope, { op, left, right }: Binary): Node {
  const [a, b] = [() => truthOf(scope, left), () => truthOf(scope, right)];
  if (op === 'LogicalAnd') return allOf(scope, [a, b]);
  if (op === 'LogicalEquivalence') return equal(not(a()), not(b()));
  return anyOf(scope, [op === 'LogicalOr' ? a : () => not(a()), b]);
}

const relations: Readonly<Record<string, ((a: Node, b: Node) => Node) | undefined>> = {
  Equality: equal,
  Inequality: (a, b) => not(equal(a, b)),
  LessThan: less,
  LessThanEqual: (a, b) => not(less(b, a)),
  GreaterThan: (a, b) => less(b, a),
  GreaterThanEqual: (a, b) => not(less(a, b)),
};

function raised(scope: Scope, node: Binary, base: Node, exponent: Node, type: DataType): Node {
  if (exponent.lo < 0n) scope.needs.push(operation('any', base, not(less(exponent, ZERO))));
  if (isConstant(base) && base.lo === 2n) {
    const amount = wrap(exponent, unsignedBits(scope.program.typeOf(node.right).width));
    return operation(
      'if',
      less(exponent, ZERO),
      ZERO,
      wrap(shifted('shl', ONE, amount, type), type),
    );
  }
  const count = exponent.hi - exponent.lo + 1n;
  // A bound on the exponent may come from another constraint, which only a later pass knows.
  if (count > maxExponents)
    throw new GuardableError(`a random exponent may have ${maxExponents} values; bound it`, node);
  const powers = Array.from({ length: Number(count) }, (_, at) =>
    power(base, exponent.lo + BigInt(at), type),
  );
  return pick(exponent, exponent.lo, powers);
}

/** A fixed 0 is an error. A random divisor that has come to be 0 only rules out that choice. */
function divisorOf(scope: Scope, node: Binary): Node {
  const [divisor, cells] = scope.pass.variables.watching(() => valueOf(scope, node.right));
  if (isFalse(divisor) && cells.size === 0)
    throw new GuardableError('a constraint divides by zero', node);
  scope.needs.push(not(equal(divisor, ZERO)));
  return divisor;
}

function arithmetic(scope: Scope, node: Binary, a: Node, b: Node): Node {
  const type = scope.program.typeOf(node);
  const amount = (): Node => wrap(b, unsignedBits(scope.program.typeOf(node.right).width));
  switch (node.op) {
    case 'Add':
      return sum([uncut(a, type), uncut(b, type)]);
    case 'Subtract':
      return sum([uncut(a, type), negated(uncut(b, type))]);
    case 'Multiply':
      return operation('mul', uncut(a, type), uncut(b, type));
    case 'Divide':
    case 'Mod':
      return operation(node.op === 'Mod' ? 'rem' : 'div', a, b);
    case 'BinaryAnd':
      return operation('and', a, b);
    case 'BinaryOr':
      return operation('or', a, b);
    case 'BinaryXor':
      return operation('xor', a, b);
    case 'BinaryXnor':
      return withNumber('sum', negated(operation('xor', a, b)), -1);
    case 'LogicalShiftLeft':
    case 'ArithmeticShiftLeft':
      return shifted('shl', uncut(a, type), amount(), type);
    case 'LogicalShiftRight':
      return shifted('shr', wrap(a, unsignedBits(type.width)), amount(), type);
    case 'ArithmeticShiftRight':
      return shifted('shr', a, amount(), type);
    case 'Power':
      return raised(scope, node, a, b, type);
    default:
      return cannotRun(`the operator ${node.op} in a constraint`, node);
  }
}

function binary(scope: Scope, node: Binary): Term {
  const { op, left, right } = node;
  if (logicalOperators.has(op)) return logical(scope, node);
  const [type, rightType] = [scope.program.typeOf(left), scope.program.typeOf(right)];
  const odd = [type, rightType].find((each) => !isIntegral(each));
  if (odd)
    return evaluatedOnState(
      scope,
      node,
      `an operator on a random ${odd.unpacked ? 'array' : odd.name}`,
    );
  const relation = relations[op];
  const isEquality = op.endsWith('quality');
  if (relation)
    return relation(compared(scope, left, isEquality), compared(scope, right, isEquality));
  const a = valueOf(scope, left);
  const b = op === 'Divide' || op === 'Mod' ? divisorOf(scope, node) : valueOf(scope, right);
  return wrap(arithmetic(scope, node, a, b), scope.program.typeOf(node));
}

function conditional(scope: Scope, node: Conditional): Term {
  const condition = truthOf(scope, conditionOf(node));
  if (isTrue(condition) || isFalse(condition))
    return translate(scope, isTrue(condition) ? node.left : node.right);
  if (!isIntegral(scope.program.typeOf(node)))
    return new Choice(not(condition), 0n, [
      translate(scope, node.left),
      translate(scope, node.right),
    ]);
  const [a, b] = [node.left, node.right].map((side) => attempt(scope, () => valueOf(scope, side)));
  if (!a || !b) return ZERO;
  for (const { error } of [a, b]) if (error) throw error;
  scope.needs.push(operation('if', condition, a.defined, b.defined));
  return operation('if', condition, a.value, b.value);
}

function joined(scope: Scope, operands: readonly Expression[], times: number): Node {
  const parts = operands
    .filter((operand) => scope.program.typeOf(operand).width > 0)
    .map((operand) => [valueOf(scope, operand), scope.program.typeOf(operand).width] as const);
  return concatenation(new Array<typeof parts>(times).fill(parts).flat());
}

export function translate(scope: Scope, node: Expression): Term {
  const known = scope.constantOf(node);
  if (known) return known;
  const type = scope.program.typeOf(node);
  switch (node.kind) {
    case 'NamedValue':
    case 'HierarchicalValue':
      return scope.lookUp(node);
    case 'MemberAccess':
      return member(scope, node);
    case 'ElementSelect':
    case 'RangeSelect':
      return select(scope, node);
    case 'Conversion':
      return conversion(scope, node);
    case 'UnaryOp':
      return unary(scope, node);
    case 'BinaryOp':
      return binary(scope, node);
    case 'ConditionalOp':
      return conditional(scope, node);
    case 'Call':
      return isLink(node.subroutine) ? functionCall(scope, node) : systemCall(scope, node);
    case 'Inside':
      if (isIntegral(scope.program.typeOf(node.left))) return inside(scope, node);
      break;
    case 'Concatenation':
      if (isIntegral(type)) return joined(scope, node.operands ?? [], 1);
      break;
    case 'Replication':
      if (isIntegral(type))
        return joined(scope, [node.concat], Number(valueOf(scope, node.count).lo));
      break;
    case 'UnboundedLiteral':
      return scope.lastIndex ?? cannotRun('$ in this place', node);
    case 'Dist':
      return cannotRun('a dist inside an expression', node);
  }
  return evaluatedOnState(scope, node, `a random value in this kind of expression (${node.kind})`);
}
