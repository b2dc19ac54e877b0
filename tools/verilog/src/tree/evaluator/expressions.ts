import { comparisonsToRun } from '../../quirks/mixed-sign-sets.js';
import { isParameterMisfolded } from '../../quirks/signed-slices.js';
import { concat, repeat, split, type Vector, window } from '../../values/vector.js';
import { parseConstant, parseInteger } from '../constants.js';
import type {
  Assignment,
  Binary,
  Conditional,
  Conversion,
  Expression,
  Inside,
  ParameterSymbol,
  Reference,
  Streaming,
  Unary,
} from '../nodes.js';
import { logicalOperators } from '../operators.js';
import { bitType, countOf, type DataType, isIntegral, unpackedElementOf } from '../types.js';
import { operandOf, withoutConversions } from '../walk.js';
import {
  asText,
  ClassObject,
  copyOf,
  type Data,
  fromTruth,
  fromVector,
  scalarConverter,
  toVector,
  truthOf,
} from './data.js';
import { cannotRun, cannotRunKind, RunError } from './errors.js';
import {
  type Compiled,
  type Evaluator,
  type Frame,
  maxElements,
  requireLength,
} from './evaluator.js';
import { conditionOf, hoistedResult, isHoisted } from './hoisting.js';
import {
  binaryOperation,
  decidedBy,
  equal,
  leavesOf,
  less,
  logical,
  merged,
  unaryOperation,
} from './operators.js';
import { positionalPattern, structuredPattern } from './patterns.js';
import { compilePlace, objectFor, readSelect, readVariable, symbolOf } from './places.js';
import { systemCall } from './system-calls.js';

const always =
  (data: Data): Compiled =>
  () =>
    data;

/** A value that slang has printed, unless it is an unpacked one. */
export function parseScalar(text: string, type: DataType): Data | undefined {
  const value = type.unpacked ? undefined : parseConstant(text, type);
  return typeof value === 'object' ? fromVector(value as Vector, type) : value;
}

function parameter(evaluator: Evaluator, symbol: ParameterSymbol, node: Reference): Compiled {
  const { program } = evaluator;
  const folded = parseScalar(symbol.value, program.typeOf(node));
  if (folded !== undefined && !isParameterMisfolded(program, symbol)) return always(folded);
  const compute = evaluator.compile(
    symbol.initializer ?? cannotRun(`the parameter ${symbol.name}`, node),
  );
  let value: Data | undefined;
  return (frame) => (value ??= compute(frame));
}

function reference(evaluator: Evaluator, link: string, node: Expression): Compiled | undefined {
  const symbol = symbolOf(evaluator, link, node);
  return symbol.kind === 'Parameter' || symbol.kind === 'EnumValue'
    ? parameter(evaluator, symbol, node as Reference)
    : undefined;
}

/** As an assignment converts. */
export function converterOf(from: DataType, to: DataType, node: Expression): (data: Data) => Data {
  const isScalar = (type: DataType): boolean => !type.unpacked && type.kind !== 'other';
  if (to.kind === 'void') return () => null;
  if (isScalar(from) && isScalar(to)) return scalarConverter(from, to);
  if (isScalar(from) || isScalar(to))
    return cannotRun(`a cast from ${from.name} to ${to.name}`, node);
  const count = to.unpacked && to.range ? countOf(to.range) : undefined;
  return (data) => {
    const { length } = Array.isArray(data) ? data : [];
    if (count !== undefined && length !== count)
      throw new RunError(`${length} elements are assigned to an array of ${count}`, node);
    const most = to.collection?.maxSize ?? Infinity;
    return length > most ? (data as Data[]).slice(0, most) : data;
  };
}

function conversion(evaluator: Evaluator, node: Conversion): Compiled {
  const operand = operandOf(node);
  if (operand.kind === 'UnboundedLiteral') return evaluator.compile(operand);
  const [from, to] = [evaluator.program.typeOf(operand), evaluator.program.typeOf(node)];
  if (operand.kind === 'Streaming' && isIntegral(to)) {
    const stream = streamed(evaluator, operand);
    // A stream fills its target from the left.
    const fill = (bits: Vector): Vector => window(bits, bits.width - to.width, to.width, '0');
    return (frame) => fromVector(fill(stream(frame)), to);
  }
  if (node.ope) cannotRun('a bit-stream cast', node);
  const value = evaluator.compile(operand);
  // An operand is extended by the sign of its expression, not by its own.
  const convert =
    node.operan && isIntegral(from)
      ? scalarConverter(from, to, to.signed)
      : converterOf(from, to, node);
  return (frame) => convert(value(frame));
}

function streamed(evaluator: Evaluator, node: Streaming): Compiled<Vector> {
  const parts = (node.streams ?? []).map(({ operand, withExpr }): Compiled<Vector[]> => {
    if (withExpr) cannotRun('a stream with a range', node);
    const bare = operand.kind === 'Conversion' && operand.opera ? operand.opera : operand;
    if (bare.kind === 'Streaming')
      return ((inner) => (frame) => [inner(frame)])(streamed(evaluator, bare));
    const [value, type] = [evaluator.compile(operand), evaluator.program.typeOf(operand)];
    return (frame) => {
      const [leaves, leaf] = leavesOf(value(frame), type);
      if (!isIntegral(leaf)) cannotRun(`a stream of a ${leaf.name}`, operand);
      return leaves.map((each) => toVector(each, leaf));
    };
  });
  return (frame) => {
    const stream = concat(parts.flatMap((part) => part(frame)).reverse());
    return node.sliceSize === 0 ? stream : concat(split(stream, node.sliceSize).reverse());
  };
}

function unary(evaluator: Evaluator, node: Unary): Compiled {
  const type = evaluator.program.typeOf(node.operand);
  if (!node.op.endsWith('crement')) {
    const [operate, value] = [unaryOperation(node.op, type, node), evaluator.compile(node.operand)];
    return (frame) => operate(value(frame));
  }
  const step = binaryOperation(
    node.op.endsWith('increment') ? 'Add' : 'Subtract',
    type,
    type,
    node,
  );
  const [placeOf, givesNew] = [compilePlace(evaluator, node.operand), node.op.startsWith('Pre')];
  return (frame) => {
    const place = placeOf(frame);
    const before = place.value;
    const after = (place.value = step(before, 1n));
    return givesNew ? after : before;
  };
}

function binary(evaluator: Evaluator, node: Binary): Compiled {
  const { program } = evaluator;
  const { op } = node;
  const [left, right] = [evaluator.compile(node.left), evaluator.compile(node.right)];
  if (logicalOperators.has(op)) {
    return (frame) => {
      const first = truthOf(left(frame));
      return fromTruth(decidedBy(op, first) ?? logical(op, first, truthOf(right(frame))));
    };
  }
  const operate = binaryOperation(op, program.typeOf(node.left), program.typeOf(node.right), node);
  return (frame) => operate(left(frame), right(frame));
}

function conditional(evaluator: Evaluator, node: Conditional): Compiled {
  const condition = evaluator.compile(conditionOf(node));
  const [left, right] = [evaluator.compile(node.left), evaluator.compile(node.right)];
  return (frame) => {
    const truth = truthOf(condition(frame));
    if (truth === undefined) return merged(evaluator, node, left(frame), right(frame));
    return (truth ? left : right)(frame);
  };
}

/** The value to store. A division by zero gives X even where slang calls the type two-state. */
export function keeperOf(type: DataType): (data: Data) => Data {
  if (!isIntegral(type)) return copyOf;
  return (data) => (typeof data === 'bigint' ? data : fromVector(data as Vector, type));
}

function assignment(evaluator: Evaluator, node: Assignment): Compiled {
  if (node.isNonBlocking) cannotRun('a nonblocking assignment', node);
  if (node.timingControl) cannotRun('an assignment that waits', node);
  const type = evaluator.program.typeOf(node.left);
  const [placeOf, value] = [compilePlace(evaluator, node.left), evaluator.compile(node.right)];
  const most = type.collection?.maxSize;
  const keep = most ? (data: Data) => (data as Data[]).slice(0, most).map(copyOf) : keeperOf(type);
  if (!node.op) {
    return (frame) => {
      const data = keep(value(frame));
      return (placeOf(frame).value = data);
    };
  }
  return (frame) => {
    const place = placeOf(frame);
    frame.implicit = place.value;
    return (place.value = keep(value(frame)));
  };
}

type Truth = boolean | undefined;

const anyOf = (truths: Truth[]): Truth =>
  truths.reduce<Truth>((found, truth) => logical('LogicalOr', found, truth), false);
const allOf = (truths: Truth[]): Truth =>
  truths.reduce<Truth>((found, truth) => logical('LogicalAnd', found, truth), true);

function memberTest(evaluator: Evaluator, { left, rangeList }: Inside): (frame: Frame) => Truth {
  const subject = evaluator.compile(left);
  const type = evaluator.program.typeOf(left);
  const tests = rangeList.map((item) => insideTest(evaluator, type, item));
  return (frame) => {
    const value = subject(frame);
    return anyOf(tests.map((test) => test(value, frame)));
  };
}

function membership(evaluator: Evaluator, node: Inside): Compiled {
  const alternatives = comparisonsToRun(evaluator.program, node).map((parts) =>
    parts.map((part) => memberTest(evaluator, part)),
  );
  return (frame) =>
    fromTruth(anyOf(alternatives.map((tests) => allOf(tests.map((test) => test(frame))))));
}

/** Tests a value against one item of an `inside` list: a value, a range, or any element of an array. */
export function insideTest(
  evaluator: Evaluator,
  type: DataType,
  item: Expression,
): (value: Data, frame: Frame) => boolean | undefined {
  if (item.kind === 'ValueRange') {
    if (item.rangeKind !== 'Simple') cannotRun('a range with a tolerance', item);
    const [low, high] = [item.left, item.right].map((end) =>
      withoutConversions(end).kind === 'UnboundedLiteral' ? undefined : evaluator.compile(end),
    );
    return (value, frame) => {
      const [below, above] = [low && less(value, low(frame)), high && less(high(frame), value)];
      const isOutside = logical('LogicalOr', low ? below : false, high ? above : false);
      return isOutside === undefined ? undefined : !isOutside;
    };
  }
  const [candidates, itemType] = [evaluator.compile(item), evaluator.program.typeOf(item)];
  return (value, frame) => {
    const [leaves, leaf] = leavesOf(candidates(frame), itemType);
    const convert = isIntegral(leaf)
      ? scalarConverter(leaf, { ...type, fourState: true }, type.signed)
      : copyOf;
    return anyOf(leaves.map((each) => equal(value, convert(each), 'wildcard')));
  };
}

function concatenation(
  evaluator: Evaluator,
  operands: readonly Expression[],
  node: Expression,
): Compiled {
  const { program } = evaluator;
  const type = program.typeOf(node);
  const parts = operands
    .map((operand) => ({ value: evaluator.compile(operand), type: program.typeOf(operand) }))
    .filter((part) => part.type.kind !== 'void');
  if (isIntegral(type)) {
    return (frame) =>
      fromVector(
        concat(parts.map((part) => toVector(part.value(frame), part.type)).reverse()),
        type,
      );
  }
  const element = unpackedElementOf(type);
  if (!element) {
    return (frame) => {
      const texts = parts.map((part) => asText(part.value(frame), part.type));
      requireLength(
        texts.reduce((length, text) => length + text.length, 0),
        node,
      );
      return texts.join('');
    };
  }
  const depthOf = (array: DataType | undefined): number =>
    array ? 1 + depthOf(unpackedElementOf(array)) : 0;
  const fit = converterOf(type, type, node);
  return (frame) =>
    fit(
      parts.flatMap((part) =>
        depthOf(part.type) > depthOf(element) ? (part.value(frame) as Data[]) : [part.value(frame)],
      ),
    );
}

export function compile(evaluator: Evaluator, node: Expression): Compiled {
  if (isHoisted(node)) return hoistedResult(evaluator, node);
  const { program } = evaluator;
  const type = program.typeOf(node);
  switch (node.kind) {
    case 'IntegerLiteral':
    case 'UnbasedUnsizedIntegerLiteral':
      return always(fromVector(parseInteger(node.value).vector, type));
    case 'RealLiteral':
    case 'TimeLiteral':
      return always(node.value);
    case 'StringLiteral':
      return always(scalarConverter({ ...bitType, kind: 'string' }, type)(node.literal));
    case 'NullLiteral':
      return always(null);
    case 'Given':
      return () => node.data as Data;
    case 'UnboundedLiteral':
      return (frame) => frame.lastIndex;
    case 'LValueReference':
    case 'EmptyArgument':
      return (frame) => frame.implicit;
    case 'NamedValue':
    case 'HierarchicalValue':
      return reference(evaluator, node.symbol, node) ?? readVariable(evaluator, node);
    case 'MemberAccess':
      return reference(evaluator, node.member, node) ?? readSelect(evaluator, node);
    case 'ElementSelect':
    case 'RangeSelect':
      return readSelect(evaluator, node);
    case 'Conversion':
      return conversion(evaluator, node);
    case 'UnaryOp':
      return unary(evaluator, node);
    case 'BinaryOp':
      return binary(evaluator, node);
    case 'ConditionalOp':
      return conditional(evaluator, node);
    case 'Assignment':
      return assignment(evaluator, node);
    case 'Call':
      return systemCall(evaluator, node);
    case 'Concatenation':
      return concatenation(evaluator, node.operands ?? [], node);
    case 'Replication': {
      const [count, value] = [evaluator.compile(node.count), evaluator.compile(node.concat)];
      const once = program.typeOf(node.concat);
      return (frame) => {
        const times = Number(count(frame));
        if (!(times >= 0 && times <= maxElements))
          cannotRun(`a replication ${times} times over`, node);
        if (type.kind !== 'string')
          return fromVector(repeat(toVector(value(frame), once), times), type);
        const text = asText(value(frame), once);
        requireLength(text.length * times, node);
        return text.repeat(times);
      };
    }
    case 'Inside':
      return membership(evaluator, node);
    case 'SimpleAssignmentPattern':
    case 'ReplicatedAssignmentPattern':
      return positionalPattern(evaluator, node);
    case 'StructuredAssignmentPattern':
      return structuredPattern(evaluator, node);
    case 'NewArray': {
      const size = evaluator.compile(node.sizeExpr);
      const old = node.initExpr ? evaluator.compile(node.initExpr) : undefined;
      return (frame) => {
        const made = evaluator.defaultsOf(
          unpackedElementOf(type) ?? type,
          Number(size(frame)),
          node,
        );
        const kept = old?.(frame) as Data[] | undefined;
        return kept ? made.map((fresh, at) => kept[at] ?? fresh) : made;
      };
    }
    case 'CopyClass': {
      const source = objectFor(evaluator, node.sourceExpr);
      return (frame) => {
        const { type: copied, fields, switchedOff } = source(frame);
        return Object.assign(new ClassObject(copied, fields.map(copyOf)), { switchedOff });
      };
    }
    case 'MinTypMax':
      return evaluator.compile(node.selected);
    default:
      return cannotRunKind(node, 'expression');
  }
}
