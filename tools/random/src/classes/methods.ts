// The system functions and array methods that a constraint may use on random values.
import {
  addressOf,
  type Call,
  cannotRun,
  type DataType,
  type Expression,
  indexAt,
  isIntegral,
  reductionOperators,
  Table,
  unpackedElementOf,
} from '@gatewright/verilog/evaluator';
import { constant, type Node } from '../node.js';
import { operation } from '../operation.js';
import { attempt } from './conditions.js';
import { noteWrap, translate, valueOf } from './expressions.js';
import type { Scope } from './scope.js';
import { partOf } from './selects.js';
import { evaluatedOnState } from './state-calls.js';
import { State, type Term, termOf, Undecided } from './terms.js';
import { equal, less, ONE, sum, uncut, unsignedBits, wrap, ZERO } from './widths.js';

export function bitsOf(scope: Scope, node: Expression): Node[] {
  const [term, type] = [translate(scope, node), scope.program.typeOf(node)];
  if (!isIntegral(type)) cannotRun('the bits of an unpacked value in a constraint', node);
  const bit = { ...type, ...unsignedBits(1) };
  return Array.from({ length: type.width }, (_, offset) =>
    scope.nodeOf(partOf(scope, term, type, offset, bit, node), bit, node),
  );
}

/** Neighbours are combined first, which keeps the expression shallow. */
function combined(nodes: readonly Node[], combine: (a: Node, b: Node) => Node): Node {
  if (nodes.length <= 1) return nodes[0] ?? ZERO;
  const half = nodes.length >> 1;
  return combine(combined(nodes.slice(0, half), combine), combined(nodes.slice(half), combine));
}

/** The terms of a reduction: the elements, or the `with` clause for each. */
function termsOf(scope: Scope, node: Call, array: Expression, type: DataType): Node[] | Undecided {
  const whole = translate(scope, array);
  const elements = scope.elementsOf(whole, node);
  const { iterVar, iterExpr } = node;
  if (!iterVar || !iterExpr)
    return elements instanceof Undecided
      ? elements
      : elements.map((element) => scope.nodeOf(element, type, array));
  const keys = whole instanceof State && whole.data instanceof Table ? whole.data.keys : undefined;
  const { range } = scope.program.typeOf(array);
  const clauseFor = (term: Term, index: Term): Node => {
    scope.iterators.set(iterVar.addr, { term, index });
    return valueOf(scope, iterExpr);
  };
  scope.iterated.push(whole);
  try {
    if (!(elements instanceof Undecided))
      return elements.map((term, at) =>
        clauseFor(term, termOf(keys?.[at] ?? BigInt(indexAt(range, at)))),
      );
    // A randc that the clause reads must be found now, to be drawn before the size.
    if (scope.pass.variables.hasCycles) attempt(scope, () => clauseFor(elements, elements));
    return elements;
  } finally {
    scope.iterated.pop();
    scope.iterators.delete(iterVar.addr);
  }
}

/** The result is as wide as one term, however many there are. */
function reduction(scope: Scope, node: Call, array: Expression): Term {
  const type = scope.program.typeOf(node);
  const terms = termsOf(scope, node, array, type);
  if (terms instanceof Undecided) return terms;
  const name = node.subroutine as 'sum' | 'product' | 'and' | 'or' | 'xor';
  if (name !== 'sum' && name !== 'product')
    return combined(terms, (a, b) => wrap(operation(name, a, b), type));
  const result =
    name === 'sum'
      ? wrap(sum(terms.map((term) => uncut(term, type))), type)
      : combined(terms, (a, b) => wrap(operation('mul', uncut(a, type), uncut(b, type)), type));
  noteWrap(scope, node, result);
  return result;
}

function ceilingLog(scope: Scope, node: Expression): Node {
  const { width } = scope.program.typeOf(node);
  const value = wrap(valueOf(scope, node), unsignedBits(width));
  return sum(Array.from({ length: width }, (_, bit) => less(constant(1n << BigInt(bit)), value)));
}

export function systemCall(scope: Scope, node: Call): Term {
  const { program } = scope;
  const { subroutine: name, arguments: [first, second] = [] } = node;
  const type = first && program.typeOf(first);
  const isArray = type !== undefined && unpackedElementOf(type) !== undefined;
  if (
    node.constant !== undefined &&
    name.startsWith('$') &&
    !type?.collection &&
    /size|bits|left|right|low|high|dimensions|increment/.test(name) &&
    name !== '$countbits'
  )
    return termOf(scope.pass.request.evaluator.compile(node)(scope.loops));
  if (first && !second) {
    if (isArray && (name === 'size' || name === '$size'))
      return scope.sizeOf(translate(scope, first), node);
    if (isArray && reductionOperators[name] && isIntegral(program.typeOf(node)))
      return reduction(scope, node, first);
    if (name === '$signed' || name === '$unsigned')
      return wrap(valueOf(scope, first), program.typeOf(node));
    if (name === '$countones') return sum(bitsOf(scope, first));
    if (name === '$onehot') return equal(sum(bitsOf(scope, first)), ONE);
    if (name === '$onehot0') return less(sum(bitsOf(scope, first)), constant(2n));
    if (name === '$clog2') return ceilingLog(scope, first);
  }
  const iterator =
    name === 'index' &&
    first?.kind === 'NamedValue' &&
    scope.iterators.get(addressOf(first.symbol));
  if (iterator) return iterator.index;
  if (node.iterExpr) cannotRun(`${name}() with a clause in a constraint`, node);
  return evaluatedOnState(scope, node, `${name}() of a random value`);
}
