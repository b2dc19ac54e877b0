// `inside` makes a comparison for each item (IEEE 1800, 11.4.13), which is signed if both its sides
// are. slang gives them all one type, so the unsigned 'h100 empties the range in `x inside {[-2:1], 'h100}`.
import type { Expression, Inside, Statement, TypeNode } from '../tree/nodes.js';
import { contextOperandsOf } from '../tree/operators.js';
import type { Tree } from '../tree/tree.js';
import { type DataType, isIntegral, unpackedElementOf } from '../tree/types.js';
import { forEachChild, hasEffects, refuse, withoutConversions } from '../tree/walk.js';

type Types = Pick<Tree, 'typeOf'>;

/** Types are told apart by their addresses, and slang's are all positive. */
const firstAddress = -100;

const signedVector = (width: number): TypeNode => ({
  kind: 'PackedArrayType',
  name: '',
  addr: firstAddress - width,
  range: `[${width - 1}:0]`,
  elementType: { kind: 'ScalarType', name: 'logic', addr: firstAddress, isSigned: true },
});

function leafOf(type: DataType): DataType {
  const element = unpackedElementOf(type);
  return element ? leafOf(element) : type;
}

/** A copy with its sign back, if the expression is signed as written and its context made it unsigned. */
export function asSigned(types: Types, node: Expression): Expression | undefined {
  const own = types.typeOf(node);
  if (!isIntegral(own) || own.signed) return undefined;
  const copy = { ...node, type: signedVector(own.width), constant: undefined };
  if (node.kind === 'Conversion')
    return node.operan && types.typeOf(node.operan).signed ? copy : undefined;
  const operands = Object.entries(contextOperandsOf(node)).map(
    ([key, operand]) => [key, asSigned(types, operand)] as const,
  );
  const isSigned = operands.length > 0 && operands.every(([, operand]) => operand);
  return isSigned ? { ...copy, ...Object.fromEntries(operands) } : undefined;
}

/** An OR of ANDs, in which each `inside` has one sign. */
type Comparisons = readonly (readonly Inside[])[];

function bySign(types: Types, node: Inside): Comparisons | undefined {
  const subject = asSigned(types, node.left);
  if (!subject) return undefined;
  const test = (signed: Expression | undefined, item: Expression): Inside => ({
    ...node,
    left: signed ? subject : node.left,
    rangeList: [item],
  });
  const comparisons = node.rangeList.map((item) => {
    if (item.kind !== 'ValueRange') {
      // slang leaves an array its own type.
      const signed = leafOf(types.typeOf(item)).signed ? item : asSigned(types, item);
      return [test(signed, signed ?? item)];
    }
    const open: Expression = { kind: 'UnboundedLiteral', type: node.left.type };
    const closedEnds = (['left', 'right'] as const).filter(
      (end) => withoutConversions(item[end]).kind !== 'UnboundedLiteral',
    );
    return closedEnds.map((end) => {
      const signed = asSigned(types, item[end]);
      return test(signed, { ...item, left: open, right: open, [end]: signed ?? item[end] });
    });
  });
  return comparisons.flat().some(({ left }) => left === subject) ? comparisons : undefined;
}

const split = new WeakMap<Inside, Comparisons | undefined>();

export function mixesSigns(types: Types, node: Inside): boolean {
  if (!split.has(node)) split.set(node, bySign(types, node));
  return split.get(node) !== undefined;
}

/** For a constraint, whose expressions have no effects and may be evaluated again. */
export function comparisonsIn(types: Types, node: Inside): Comparisons {
  return (mixesSigns(types, node) ? split.get(node) : undefined) ?? [[node]];
}

const pureCalls = new Set(['$signed', '$countones', '$past', 'size']);

function isRepeatable(node: Expression | Statement): boolean {
  let repeatable = !hasEffects(node) && (node.kind !== 'Call' || pureCalls.has(node.subroutine));
  forEachChild(node, (child) => (repeatable &&= isRepeatable(child)));
  return repeatable;
}

/** For code that runs. Each comparison evaluates the subject again, which must not show. */
export function comparisonsToRun(types: Types, node: Inside): Comparisons {
  if (mixesSigns(types, node) && !isRepeatable(node.left))
    refuse(
      'a call or an assignment before an inside list of signed and unsigned items',
      node,
      'Put its value in a variable first, or give the items one sign.',
    );
  return comparisonsIn(types, node);
}
