// Where an expression's bits are: what can be selected from, read and assigned.
import type { Bit } from '../netlist/module.js';
import type {
  ElementSelect,
  Expression,
  RangeSelect,
  Reference,
  ValueSymbol,
} from '../tree/nodes.js';
import type { Entry } from '../tree/tree.js';
import { countOf, type DataType, lowestOf, type Range } from '../tree/types.js';
import { nameOf, refuse } from '../tree/walk.js';
import type { Value } from '../values/value.js';
import { constant, integerOf, isConstant, resize, type Vector, zeros } from '../values/vector.js';
import { evaluate, evaluateVector, parameterValue } from './expressions.js';
import { addressOf, bitsFor, displaced, type Index } from './indexing.js';
import type { Run } from './run.js';
import type { Variable } from './variable.js';

export type Padding = '0' | 'x';

export type Place = { readonly width: number } & (
  | { readonly kind: 'bits'; readonly variable: Variable; readonly offset: number }
  | { readonly kind: 'value'; readonly value: Value }
  /** The parts are least significant first. */
  | { readonly kind: 'joined'; readonly parts: readonly Place[] }
  /** It may reach past the ends of its base. */
  | {
      readonly kind: 'part';
      readonly base: Place;
      readonly offset: number;
      readonly padding: Padding;
    }
  | {
      readonly kind: 'element';
      readonly base: Place;
      readonly index: Index;
      readonly range: Range;
      readonly padding: Padding;
    }
  /** The offset is signed. */
  | {
      readonly kind: 'shifted';
      readonly base: Place;
      readonly offset: Vector;
      readonly padding: Padding;
    }
  /** It is a word once `dimensions` has reached the memory's. */
  | {
      readonly kind: 'memory';
      readonly variable: Variable;
      readonly address: Vector;
      readonly fits: Bit;
      readonly dimensions: number;
    }
);

export const wholeOf = (variable: Variable): Place => ({
  kind: 'bits',
  variable,
  offset: 0,
  width: variable.type.width,
});

function partOf(base: Place, offset: number, width: number, padding: Padding): Place {
  if (offset === 0 && width === base.width) return base;
  const inside = offset >= 0 && offset + width <= base.width;
  if (base.kind === 'bits' && inside)
    return { kind: 'bits', variable: base.variable, offset: base.offset + offset, width };
  return { kind: 'part', base, offset, width, padding };
}

const paddingOf = ({ fourState }: DataType): Padding => (fourState ? 'x' : '0');

function indexOf(run: Run, node: Expression): Index {
  return { vector: evaluateVector(run, node), signed: run.circuit.tree.typeOf(node).signed };
}

/** How far from the right end an index is. An unknown one is taken to be far out of range. */
function positionOf({ vector, signed }: Index, { left, right }: Range): number {
  const index = integerOf(vector, signed);
  if (index === undefined) return -(2 ** 40);
  return left >= right ? Number(index) - right : right - Number(index);
}

function named(run: Run, node: Reference): Place {
  const { circuit } = run;
  const entry = circuit.tree.find(node.symbol);
  const symbol = entry?.symbol;
  switch (symbol?.kind) {
    case 'Variable':
    case 'Net':
    case 'FormalArgument':
    case 'Iterator': {
      const variable = run.variableOf(entry as Entry<ValueSymbol>, node);
      // Code that runs once fills a memory as it would any other array.
      if (!variable.memory || run.mode === 'once') return wholeOf(variable);
      return {
        kind: 'memory',
        variable,
        address: zeros(1),
        fits: '1',
        dimensions: 0,
        width: variable.type.width,
      };
    }
    case 'ModportPort':
      if (symbol.explicitConnection) return placeOf(run, symbol.explicitConnection);
      return named(run, { ...node, symbol: symbol.internalSymbol ?? '' });
    case 'Parameter':
    case 'Specparam':
    case 'EnumValue':
      return {
        kind: 'value',
        value: parameterValue(run, symbol, node),
        width: circuit.tree.typeOf(node).width,
      };
    default:
      return refuse(`a use of ${nameOf(node.symbol)}`, node);
  }
}

function memoryElement(
  { logic }: Run,
  base: Place & { kind: 'memory' },
  index: Index,
  range: Range,
): Place {
  const { variable, dimensions } = base;
  const { firstAddress, size } = variable.memory ?? { firstAddress: 0, size: 0 };
  const count = countOf(range);
  const own = addressOf(logic, index, firstAddress - lowestOf(range), firstAddress + count);
  const width = base.width / count;
  if (dimensions === 0)
    return { ...base, address: own.vector, fits: own.fits, dimensions: 1, width };
  // An inner index that is out of range must not reach into the next row.
  const addressWidth = Math.max(bitsFor(size), base.address.width + bitsFor(count));
  const [outer, inner] = [base.address, own.vector].map((part) =>
    resize(part, addressWidth, false),
  ) as [Vector, Vector];
  const rowLength = constant(addressWidth, BigInt(count));
  const address = logic.arithmetic('add', logic.arithmetic('mul', outer, rowLength), inner);
  const fits = logic.reduce('and', [base.fits, own.fits, logic.less(inner, rowLength, false)]);
  return { ...base, address, fits, dimensions: dimensions + 1, width };
}

function element(run: Run, node: ElementSelect): Place {
  const type = run.circuit.tree.typeOf(node.value);
  if (!type.range && type.kind !== 'bits') refuse(`an index into a ${type.name}`, node);
  const { range = { left: 0, right: 0 } } = type;
  const base = placeOf(run, node.value);
  const index = indexOf(run, node.selector);
  if (base.kind === 'memory' && base.dimensions < base.variable.ranges.length)
    return memoryElement(run, base, index, range);
  const width = base.width / countOf(range);
  const padding = paddingOf(type);
  if (isConstant(index.vector))
    return partOf(base, positionOf(index, range) * width, width, padding);
  return { kind: 'element', base, index, range, width, padding };
}

function rangeOf(run: Run, node: RangeSelect): Place {
  const { tree } = run.circuit;
  const type = tree.typeOf(node.value);
  const { range = { left: 0, right: 0 } } = type;
  const base = placeOf(run, node.value);
  const { width } = tree.typeOf(node);
  const stride = base.width / countOf(range);
  const padding = paddingOf(type);
  if (node.selectionKind === 'Simple') {
    return partOf(base, positionOf(indexOf(run, node.right), range) * stride, width, padding);
  }
  const index = indexOf(run, node.left);
  const descending = range.left >= range.right;
  // How many elements lie to the right of the one that the index names.
  const below = descending === (node.selectionKind === 'IndexedUp') ? 0 : width / stride - 1;
  if (isConstant(index.vector))
    return partOf(base, (positionOf(index, range) - below) * stride, width, padding);
  const position = displaced(
    run.logic,
    index,
    (descending ? -range.right : range.right) - below,
    !descending,
  );
  const wide = resize(position, position.width + bitsFor(stride + 1), true);
  const offset = run.logic.arithmetic('mul', wide, constant(wide.width, BigInt(stride)), true);
  return { kind: 'shifted', base, offset, width, padding };
}

export function joined(parts: readonly Place[]): Place {
  return { kind: 'joined', parts, width: parts.reduce((sum, { width }) => sum + width, 0) };
}

/** For an expression that cannot be assigned, the place just holds its value. */
export function placeOf(run: Run, node: Expression): Place {
  switch (node.kind) {
    case 'NamedValue':
    case 'HierarchicalValue':
      return named(run, node);
    case 'ElementSelect':
      return element(run, node);
    case 'RangeSelect':
      return rangeOf(run, node);
    case 'MemberAccess': {
      const type = run.circuit.tree.typeOf(node.value);
      const name = nameOf(node.member);
      const field = type.fields?.find((candidate) => candidate.name === name);
      if (!field) refuse(`a member of a value of type ${type.name}`, node);
      return partOf(placeOf(run, node.value), field.offset, field.type.width, 'x');
    }
    default:
      return {
        kind: 'value',
        value: evaluate(run, node),
        width: run.circuit.tree.typeOf(node).width,
      };
  }
}

/** The place that an assignment writes. */
export function targetOf(run: Run, node: Expression): Place {
  if (node.kind === 'Concatenation') {
    return joined((node.operands ?? []).map((operand) => targetOf(run, operand)).reverse());
  }
  const place = placeOf(run, node);
  return place.kind === 'value' ? refuse('an assignment to this kind of expression', node) : place;
}
