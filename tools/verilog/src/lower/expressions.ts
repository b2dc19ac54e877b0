import { readSwitch } from '../faults/switches.js';
import type { Bit } from '../netlist/module.js';
import { comparisonsToRun } from '../quirks/mixed-sign-sets.js';
import { isMisfolded, isParameterMisfolded } from '../quirks/signed-slices.js';
import { parseConstant, parseInteger } from '../tree/constants.js';
import type { Conversion, Expression, Inside, Located, ParameterSymbol } from '../tree/nodes.js';
import { type DataType, refuseType } from '../tree/types.js';
import { hasEffects, isLink, operandOf, refuse, refuseKind } from '../tree/walk.js';
import { withZAsZero } from '../tri-state/tests-for-z.js';
import { isVector, type Value } from '../values/value.js';
import {
  concat,
  fromBit,
  fromText,
  integerOf,
  repeat,
  resize,
  textOf,
  twoState,
  type Vector,
  window,
  zeros,
} from '../values/vector.js';
import { read } from './access.js';
import { assign } from './assignments.js';
import { callSubroutine } from './calls.js';
import { binary, conditional, equal, isInside, unary } from './operators.js';
import { packed, positionalPattern, streamed, structuredPattern } from './patterns.js';
import { placeOf } from './places.js';
import { toInteger, toReal } from './reals.js';
import { Run } from './run.js';
import { callSystem, freeValue } from './system-functions.js';
import { isProving, withUnknownsFree } from './unknowns.js';

export function asVector(value: Value, node: Located): Vector {
  return isVector(value)
    ? value
    : refuse('a real or a string that changes while the design runs', node);
}

export function asText(value: Value, node: Located): string {
  if (typeof value === 'string') return value;
  const number = isVector(value) ? integerOf(value) : undefined;
  return number === undefined ? refuse('a string that is not constant', node) : textOf(number);
}

export const evaluateVector = (run: Run, node: Expression): Vector =>
  asVector(evaluate(run, node), node);

/** `what` names the value, in case it turns out to depend on the circuit. */
export function evaluateNumber(run: Run, node: Expression, what: string): number {
  const value = evaluate(run, node);
  const number = isVector(value) ? integerOf(value, run.circuit.tree.typeOf(node).signed) : value;
  return typeof number === 'bigint' || typeof number === 'number'
    ? Number(number)
    : refuse(`${what} that is not constant`, node);
}

function findParameterValue(run: Run, symbol: ParameterSymbol, user: Expression): Value {
  const { tree } = run.circuit;
  const type = tree.typeOf(user);
  const folded = parseConstant(symbol.value, type);
  if (folded !== undefined && !isParameterMisfolded(tree, symbol)) return folded;
  // What a function in it assigns is no part of the process that uses the parameter.
  const apart = new Run(run.circuit, 'continuous', run.scope);
  const own = symbol.initializer ? evaluate(apart, symbol.initializer) : refuseType(type, user);
  if (folded === undefined || symbol.isLocal || symbol.kind === 'EnumValue') return own;
  // After a `defparam`, the initializer is still the default, so neither can be trusted over the other.
  if (equal(run, own, folded, type, user) === '1') return own;
  const construct = `a parameter made from a part of a signed constant (${symbol.name})`;
  return refuse(
    construct,
    symbol,
    'Put the part in $signed() or $unsigned(), or use a localparam.',
  );
}

export function parameterValue(run: Run, symbol: ParameterSymbol, user: Expression): Value {
  const { constants } = run.circuit;
  const value = constants.get(symbol) ?? findParameterValue(run, symbol, user);
  constants.set(symbol, value);
  return value;
}

/** As an assignment converts. An operand is instead extended by the sign of its expression, `to`. */
export function convert(
  run: Run,
  value: Value,
  from: DataType,
  to: DataType,
  node: Located,
  extendsSign = from.signed,
): Value {
  if (to.kind === 'void' || (to.unpacked && to.kind !== 'bits')) return value;
  if (to.kind === 'string') return from.kind === 'string' ? value : asText(value, node);
  if (to.kind === 'real') {
    const real = from.kind === 'real' ? value : toReal(asVector(value, node), from.signed, node);
    if (to.name !== 'shortreal') return real;
    return typeof real === 'number'
      ? Math.fround(real)
      : refuse('a shortreal that is not constant', node);
  }
  if (to.kind !== 'bits') return refuseType(to, node);
  if (from.kind === 'real') return toInteger(run.logic, value, to.width, node);
  const vector = resize(
    typeof value === 'string' ? fromText(value) : asVector(value, node),
    to.width,
    extendsSign,
  );
  if (to.fourState) return vector;
  const mayFloat = from.fourState && run.mode !== 'once';
  return twoState(mayFloat ? withZAsZero(run.circuit, vector) : vector);
}

function conversion(run: Run, node: Conversion): Value {
  const { tree } = run.circuit;
  const operand = operandOf(node);
  const [from, to] = [tree.typeOf(operand), tree.typeOf(node)];
  const free = operand.kind === 'Call' && to.kind === 'bits' && freeValue(run, operand, to.width);
  if (free) return free;
  const value = evaluate(run, operand);
  // A stream fills its target from the left.
  if (operand.kind === 'Streaming')
    return window(value as Vector, (value as Vector).width - to.width, to.width, '0');
  return convert(run, value, from, to, node, node.operan ? to.signed : from.signed);
}

/** slang's own value is not used where it has run a function, as it leaves out what that prints or keeps. */
function knownValue({ circuit }: Run, node: Expression & { constant: string }): Value | undefined {
  const known = circuit.constants.get(node);
  if (known !== undefined || circuit.constants.has(node)) return known;
  const value =
    hasEffects(node) || isMisfolded(circuit.tree, node)
      ? undefined
      : parseConstant(node.constant, circuit.tree.typeOf(node));
  circuit.constants.set(node, value);
  return value;
}

function concatenation(run: Run, operands: readonly Expression[], node: Expression): Value {
  const { tree } = run.circuit;
  const type = tree.typeOf(node);
  if (type.kind === 'string' && !type.unpacked)
    return operands.map((operand) => asText(evaluate(run, operand), operand)).join('');
  if (type.unpacked) return packed(operands.map((operand) => evaluate(run, operand)));
  // A replication of zero times has no type.
  const parts = operands.filter((operand) => tree.typeOf(operand).kind !== 'void');
  return concat(parts.map((operand) => evaluateVector(run, operand)).reverse());
}

function isMember(run: Run, { left, rangeList }: Inside): Bit {
  const [value, type] = [evaluate(run, left), run.circuit.tree.typeOf(left)];
  const hits = rangeList.map((item) => isInside(run, value, type, item));
  return run.logic.reduce('or', hits);
}

export function evaluate(run: Run, node: Expression): Value {
  const value = valueOf(run, node);
  const freesUnknowns = isProving(run) && !run.keepsUnknowns && isVector(value);
  return freesUnknowns ? withUnknownsFree(run, value) : value;
}

function valueOf(run: Run, node: Expression): Value {
  const known =
    node.constant === undefined
      ? undefined
      : knownValue(run, node as Expression & { constant: string });
  if (known !== undefined) return known;
  switch (node.kind) {
    case 'NamedValue':
    case 'HierarchicalValue':
    case 'ElementSelect':
    case 'RangeSelect':
      return read(run, placeOf(run, node));
    case 'MemberAccess': {
      const value = read(run, placeOf(run, node));
      return isVector(value) && !run.circuit.tree.typeOf(node).fourState ? twoState(value) : value;
    }
    case 'BinaryOp':
      return binary(run, node);
    case 'UnaryOp':
      return unary(run, node);
    case 'Conversion':
      return conversion(run, node);
    case 'ConditionalOp':
      return conditional(run, node);
    case 'Assignment':
      return assign(run, node);
    case 'Call':
      return isLink(node.subroutine) ? callSubroutine(run, node) : callSystem(run, node);
    case 'Concatenation':
      return concatenation(run, node.operands ?? [], node);
    case 'Replication': {
      const count = evaluateNumber(run, node.count, 'a count');
      const value = evaluate(run, node.concat);
      if (run.circuit.tree.typeOf(node).kind === 'string') return asText(value, node).repeat(count);
      return count === 0 ? zeros(0) : repeat(asVector(value, node), count);
    }
    case 'Inside': {
      const alternatives = comparisonsToRun(run.circuit.tree, node).map((parts) =>
        parts.reduce<Bit>((all, part) => run.logic.andBits(all, isMember(run, part)), '1'),
      );
      return fromBit(run.logic.reduce('or', alternatives));
    }
    case 'SimpleAssignmentPattern':
    case 'ReplicatedAssignmentPattern':
      return positionalPattern(run, node.elements, node);
    case 'StructuredAssignmentPattern':
      return structuredPattern(run, node);
    case 'Streaming':
      return streamed(run, node);
    case 'IntegerLiteral':
    case 'UnbasedUnsizedIntegerLiteral':
      return parseInteger(node.value).vector;
    case 'FaultSwitch':
      return readSwitch(run, node.fault);
    case 'StringLiteral':
      return fromText(node.literal);
    case 'MinTypMax':
      return evaluate(run, node.selected);
    case 'EmptyArgument':
    case 'LValueReference':
      return run.implicitValue?.() ?? refuse('an empty argument', node);
    case 'AssertionInstance':
      return node.body.kind === 'Simple' && !node.body.repetition
        ? evaluate(run, node.body.expr)
        : refuse('a sequence or a property', node);
    default:
      return refuseKind(node, 'expression');
  }
}
