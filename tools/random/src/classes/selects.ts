// Elements, slices and members in a constraint.
import {
  cannotRun,
  countOf,
  type Data,
  type DataType,
  type ElementSelect,
  type Expression,
  hasUnknowns,
  bitsAt,
  isIntegral,
  nameOf,
  positionIn,
  type RangeSelect,
  symbolOf,
} from '@gatewright/verilog/evaluator';
import { constant, isConstant, isFalse, type Node } from '../node.js';
import { operation } from '../operation.js';
import { apart, attempt } from './conditions.js';
import { valueOf, translate } from './expressions.js';
import type { Scope } from './scope.js';
import { evaluatedOnState } from './state-calls.js';
import {
  Choice,
  GuardableError,
  NoRoomError,
  Part,
  State,
  type Term,
  termOf,
  Undecided,
} from './terms.js';
import { Cell, RandomArray } from './variables.js';
import {
  all,
  less,
  negated,
  not,
  pick,
  sliceOf,
  unsignedBits,
  withNumber,
  wrap,
  ZERO,
} from './widths.js';

/** Bits at a fixed place in a packed value. */
export function partOf(
  scope: Scope,
  whole: Term,
  type: DataType,
  offset: number,
  part: DataType,
  node: Expression,
): Term {
  if (whole instanceof Undecided) return whole;
  if (whole instanceof Cell) return new Part(whole, offset);
  if (whole instanceof Part) return new Part(whole.cell, whole.offset + offset);
  if (whole instanceof State && hasUnknowns(whole.data))
    return termOf(bitsAt(whole.data, type, offset, part));
  return sliceOf(scope.nodeOf(whole, type, node), offset, part);
}

function outOfRange(
  node: ElementSelect | RangeSelect,
  index: Node,
  count: number,
  Kind = GuardableError,
): GuardableError {
  const { value } = node;
  const name =
    value.kind === 'NamedValue'
      ? nameOf(value.symbol)
      : value.kind === 'MemberAccess'
        ? nameOf(value.member)
        : 'an array';
  const which = isConstant(index) ? `index ${index.lo}` : 'an index that is always';
  return new Kind(`a constraint reads ${which} outside ${name}, which has ${count} elements`, node);
}

/** An index that must lie from `lo` to `hi`. */
function requireWithin(
  scope: Scope,
  index: Node,
  lo: number,
  hi: number,
  error: () => Error,
): void {
  const isWithin = all([
    not(less(index, constant(BigInt(lo)))),
    less(index, constant(BigInt(hi + 1))),
  ]);
  if (isFalse(isWithin) || lo > hi) throw error();
  if (!isConstant(isWithin)) scope.needs.push(isWithin);
}

/** `last` is what `$` stands for. */
function indexOf(scope: Scope, node: Expression, last: Term): Node {
  const outer = scope.lastIndex;
  scope.lastIndex = last;
  try {
    return valueOf(scope, node);
  } finally {
    scope.lastIndex = outer;
  }
}

/** The lowest index that a select names, and how many. The index may be random, but not the count. */
function spanOf(
  scope: Scope,
  node: ElementSelect | RangeSelect,
  count: number,
  isQueue: boolean,
): [Node, number] {
  const last = constant(BigInt(count - 1));
  if (node.kind === 'ElementSelect') return [indexOf(scope, node.selector, last), 1];
  const [left, right] = [indexOf(scope, node.left, last), indexOf(scope, node.right, last)];
  if (!isConstant(right) || (node.selectionKind === 'Simple' && !isConstant(left)))
    cannotRun('a slice whose length is random', node);
  if (node.selectionKind === 'IndexedUp') return [left, Number(right.lo)];
  if (node.selectionKind === 'IndexedDown')
    return [withNumber('sum', left, 1n - right.lo), Number(right.lo)];
  if (isQueue)
    return [left, Math.max(0, Math.min(Number(right.lo), count - 1) - Number(left.lo) + 1)];
  return [left.lo < right.lo ? left : right, Math.abs(Number(left.lo - right.lo)) + 1];
}

/** An index that an earlier round has drawn is a constant now, but still a random index. */
function isDrawn({ pass }: Scope, cells: ReadonlySet<Cell>): boolean {
  return [...cells].some(({ id }) => pass.variables.pins.has(id));
}

function packedSelect(scope: Scope, node: ElementSelect | RangeSelect, whole: Term): Term {
  const [type, part] = [scope.program.typeOf(node.value), scope.program.typeOf(node)];
  const { left, right } = type.range ?? { left: 0, right: 0 };
  const [count, lowest] = [countOf({ left, right }), Math.min(left, right)];
  const [[index, length], cells] = scope.pass.variables.watching(() =>
    spanOf(scope, node, count, false),
  );
  requireWithin(scope, index, lowest, lowest + count - length, () =>
    outOfRange(node, index, count, isDrawn(scope, cells) ? NoRoomError : GuardableError),
  );
  const below =
    left >= right
      ? withNumber('sum', index, -right)
      : withNumber('sum', negated(index), right - length + 1);
  const offset = type.width === count ? below : withNumber('mul', below, type.width / count);
  if (isConstant(offset)) return partOf(scope, whole, type, Number(offset.lo), part, node.value);
  const amount = wrap(offset, unsignedBits((type.width - 1).toString(2).length));
  return wrap(operation('shr', scope.nodeOf(whole, type, node.value), amount), part);
}

/** A select in a row that is chosen at random. Rows may differ in size, and only the chosen one must have room. */
function selectInRows(scope: Scope, node: ElementSelect | RangeSelect, rows: Choice): Term {
  const outcomes = rows.options.map((row) => apart(scope, () => unpackedSelect(scope, node, row)));
  const anyTerm = outcomes.find(({ value }) => value)?.value;
  if (!anyTerm) throw outcomes[0]?.error as GuardableError;
  const { index, first } = rows;
  scope.needs.push(
    pick(
      index,
      first,
      outcomes.map(({ defined }) => defined),
    ),
  );
  return new Choice(
    index,
    first,
    outcomes.map(({ value }) => value ?? anyTerm),
  );
}

/** A random index into an array with no size yet is a lower bound on that size. */
function requireRoom(scope: Scope, node: ElementSelect, unsized: Undecided): void {
  const [{ value: index, error }, cells] = scope.pass.variables.watching(() =>
    attempt(scope, () => indexOf(scope, node.selector, unsized)),
  );
  const [size] = unsized.awaited;
  const isRandom = [...cells].some(({ isSize }) => !isSize);
  if (size && isRandom && !error && !scope.isDecidedLater(index))
    scope.needs.push(all([not(less(index, ZERO)), less(index, size)]));
}

function unpackedSelect(scope: Scope, node: ElementSelect | RangeSelect, array: Term): Term {
  if (array instanceof Choice) return selectInRows(scope, node, array);
  const { range, collection } = scope.program.typeOf(node.value);
  // One element of a large array is reached without making the others.
  const isDirect =
    array instanceof State || (array instanceof RandomArray && array.length !== undefined);
  const elements = isDirect ? [] : scope.elementsOf(array, node);
  if (elements instanceof Undecided) {
    if (array instanceof RandomArray && node.kind === 'ElementSelect')
      requireRoom(scope, node, elements);
    return elements;
  }
  const items = array instanceof State ? (array.data as Data[]) : undefined;
  const count = (array instanceof RandomArray ? array.length : items?.length) ?? elements.length;
  const at = (index: number): Term => {
    const position = positionIn(range, index);
    return array instanceof RandomArray
      ? array.at(position)
      : (elements[position] ?? termOf(items?.[position] ?? null));
  };
  const [[index, length], cells] = scope.pass.variables.watching(() =>
    spanOf(scope, node, count, collection?.kind === 'queue'),
  );
  if (scope.isDecidedLater(index)) return scope.awaiting(index);
  if (length === 0) return [];
  const lowest = range ? Math.min(range.left, range.right) : 0;
  const highest = lowest + count - length;
  const isRandomInRandom = array instanceof RandomArray && array.isResized && cells.size > 0;
  requireWithin(scope, index, lowest, highest, () =>
    outOfRange(
      node,
      index,
      count,
      isRandomInRandom || isDrawn(scope, cells) ? NoRoomError : GuardableError,
    ),
  );
  const selected = (first: number): Term => {
    if (node.kind === 'ElementSelect') return at(first);
    const slice = Array.from({ length }, (_, step) => at(first + step));
    return range && range.left > range.right ? slice.reverse() : slice;
  };
  if (isConstant(index)) return selected(Number(index.lo));
  const [from, to] = [Math.max(lowest, Number(index.lo)), Math.min(highest, Number(index.hi))];
  return new Choice(
    index,
    BigInt(from),
    Array.from({ length: to - from + 1 }, (_, step) => selected(from + step)),
  );
}

export function select(scope: Scope, node: ElementSelect | RangeSelect): Term {
  const type = scope.program.typeOf(node.value);
  if (type.collection?.kind === 'associative' || (type.kind === 'string' && !type.unpacked))
    return evaluatedOnState(scope, node, `a random index into a ${type.name}`);
  const whole = translate(scope, node.value);
  return isIntegral(type) ? packedSelect(scope, node, whole) : unpackedSelect(scope, node, whole);
}

export function member(scope: Scope, node: Extract<Expression, { kind: 'MemberAccess' }>): Term {
  const { evaluator } = scope.pass.request;
  const [type, name] = [scope.program.typeOf(node.value), nameOf(node.member)];
  const whole = translate(scope, node.value);
  const field = isIntegral(type) ? type.fields?.find((each) => each.name === name) : undefined;
  if (field) return partOf(scope, whole, type, field.offset, field.type, node.value);
  const at = type.members?.findIndex((each) => each.name === name);
  const inStructure = (term: Term): Term =>
    term instanceof Choice
      ? term.map(inStructure)
      : term instanceof State
        ? termOf((term.data as Data[])[at ?? 0] ?? null)
        : term;
  if (at !== undefined) return inStructure(whole);
  const symbol = symbolOf(evaluator, node.member, node);
  return symbol.kind === 'ClassProperty'
    ? scope.propertyOf(whole, symbol, node)
    : termOf(evaluator.compile(node)(scope.loops));
}
