// Assignment patterns and streaming concatenations.
import type { Expression, Streaming, StructuredPattern } from '../tree/nodes.js';
import { type DataType, indicesOf } from '../tree/types.js';
import { nameOf, refuse } from '../tree/walk.js';
import { isVector, type Value } from '../values/value.js';
import { bitAt, concat, filled, split, type Vector } from '../values/vector.js';
import { convert, evaluate, evaluateNumber, evaluateVector } from './expressions.js';
import type { Run } from './run.js';

/** An array or a structure from its parts, the leftmost first. */
export function packed(parts: readonly Value[]): Value {
  const fromRight = parts.toReversed();
  return fromRight.every(isVector) ? concat(fromRight) : fromRight.flat();
}

/** Operations whose result would have more bits if they knew how wide their target is. */
function growsWithContext(node: Expression): boolean {
  if (node.kind === 'UnaryOp') return ['Minus', 'BitwiseNot', 'Plus'].includes(node.op);
  return (
    node.kind === 'ConditionalOp' ||
    (node.kind === 'BinaryOp' && !/Than|quality|^Logical(?!Shift)/.test(node.op))
  );
}

/** `default:` goes down into arrays and structures until it meets its own type or a plain vector. */
function defaultFor(run: Run, type: DataType, node: Expression, value: Value): Value {
  const own = run.circuit.tree.typeOf(node);
  const isPattern = node.kind.endsWith('AssignmentPattern');
  const fitsWhole =
    own.width === type.width &&
    own.unpacked === type.unpacked &&
    (isPattern || own.unpacked || own.fields !== undefined);
  if (!fitsWhole && type.fields && !type.isUnion)
    return packed(type.fields.map((field) => defaultFor(run, field.type, node, value)));
  if (!fitsWhole && type.unpacked && type.element) {
    const element = defaultFor(run, type.element, node, value);
    return packed(new Array<Value>(type.width / type.element.width).fill(element));
  }
  if (node.kind === 'UnbasedUnsizedIntegerLiteral' && type.kind === 'bits') {
    return convert(
      run,
      filled(type.width, bitAt(value as Vector, 0)),
      { ...type, fourState: true },
      type,
      node,
    );
  }
  if (
    type.width > own.width &&
    growsWithContext(node) &&
    !(own.signed && node.constant !== undefined)
  ) {
    refuse(
      'a default that is narrower than its element',
      node,
      `Cast it, as in ${type.width}'(…).`,
    );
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
