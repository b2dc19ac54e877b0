// Assignment patterns and streaming concatenations.
import type { Expression, Streaming, StructuredPattern } from '../tree/nodes.js';
import { type DataType, indicesOf } from '../tree/types.js';
import { nameOf, refuse } from '../tree/walk.js';
import { isVector, type Value } from '../values/value.js';
import { bitAt, concat, filled, split, twoState, type Vector } from '../values/vector.js';
import { convert, evaluate, evaluateNumber, evaluateVector } from './expressions.js';
import { givesOneBit } from './operators.js';
import type { Run } from './run.js';

/** An array or a structure from its parts, the leftmost first. */
export function packed(parts: readonly Value[]): Value {
  const fromRight = parts.toReversed();
  return fromRight.every(isVector) ? concat(fromRight) : fromRight.flat();
}

/** A pattern by position, whose items may stand several times over. */
export function positionalPattern(run: Run, items: readonly Expression[], node: Expression): Value {
  const { tree } = run.circuit;
  const width = items.reduce((sum, item) => sum + tree.typeOf(item).width, 0);
  const once = packed(items.map((item) => evaluate(run, item)));
  return packed(new Array<Value>(tree.typeOf(node).width / width).fill(once));
}

const growingUnary = new Set(['Plus', 'Minus', 'BitwiseNot']);

/** Whether the result could differ if the expression knew that its target is wider. */
function growsWithContext(run: Run, node: Expression): boolean {
  if (node.kind === 'ConditionalOp') return true;
  if (node.kind === 'BinaryOp') return !givesOneBit(node);
  if (node.kind !== 'UnaryOp' || !growingUnary.has(node.op)) return false;
  const isSignedNumber =
    node.operand.kind === 'IntegerLiteral' && run.circuit.tree.typeOf(node).signed;
  if (!isSignedNumber) return true;
  // `-1` is extended by its sign, but the most negative number has no opposite.
  const number = evaluateVector(run, node.operand);
  return bitAt(number, number.width - 1) !== '0';
}

function hasSameShape(a: DataType, b: DataType): boolean {
  if (a.width !== b.width || a.unpacked !== b.unpacked) return false;
  if (a.fields ?? b.fields) return a.fields === b.fields;
  return a.element && b.element ? hasSameShape(a.element, b.element) : a.element === b.element;
}

/** `default:` goes down into arrays and structures until it meets its own type or a plain vector. */
function defaultFor(run: Run, type: DataType, node: Expression, value: Value): Value {
  const own = run.circuit.tree.typeOf(node);
  if (!hasSameShape(own, type)) {
    const { fields, element } = type;
    if (fields && !type.isUnion)
      return packed(fields.map((field) => defaultFor(run, field.type, node, value)));
    if (element && (type.unpacked || element.range)) {
      const each = defaultFor(run, element, node, value);
      return packed(new Array<Value>(type.width / element.width).fill(each));
    }
  }
  if (node.kind === 'UnbasedUnsizedIntegerLiteral' && type.kind === 'bits') {
    const bits = filled(type.width, bitAt(value as Vector, 0));
    return type.fourState ? bits : twoState(bits);
  }
  if (own.kind === 'bits' && type.width > own.width && growsWithContext(run, node)) {
    const advice = `Cast it, as in ${type.width}'(…).`;
    refuse('a default that is narrower than its element', node, advice);
  }
  return convert(run, value, own, type, node);
}

export function structuredPattern(run: Run, node: StructuredPattern): Value {
  const type = run.circuit.tree.typeOf(node);
  if (node.typeSetters) refuse('a type as a key of an assignment pattern', node);
  const setters = new Map<string | number, Expression>([
    ...(node.memberSetters ?? []).map(({ member, expr }) => [nameOf(member), expr] as const),
    ...(node.indexSetters ?? []).map(
      ({ index, expr }) => [evaluateNumber(run, index, 'a key'), expr] as const,
    ),
  ]);
  const { defaultSetter } = node;
  const defaults = new Map<DataType, Value>();
  const given = defaultSetter && evaluate(run, defaultSetter);
  const partOf = (key: string | number, partType: DataType): Value => {
    const setter = setters.get(key);
    if (setter) return evaluate(run, setter);
    if (given === undefined || !defaultSetter)
      return refuse('an assignment pattern that leaves a part out', node);
    if (!defaults.has(partType))
      defaults.set(partType, defaultFor(run, partType, defaultSetter, given));
    return defaults.get(partType) as Value;
  };
  if (type.fields) return packed(type.fields.map((field) => partOf(field.name, field.type)));
  const { range = { left: 0, right: 0 }, element = type } = type;
  return packed(indicesOf(range).map((index) => partOf(index, element)));
}

export function streamsOf(node: Streaming): Expression[] {
  return (node.streams ?? []).map(({ operand, withExpr }) =>
    withExpr ? refuse('a stream with a range', node) : operand,
  );
}

export function streamed(run: Run, node: Streaming): Vector {
  const stream = concat(
    streamsOf(node)
      .map((operand) => evaluateVector(run, operand))
      .reverse(),
  );
  return node.sliceSize === 0 ? stream : concat(split(stream, node.sliceSize).reverse());
}
