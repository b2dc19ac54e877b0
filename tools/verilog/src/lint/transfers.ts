// The places where a value is handed to something with a type of its own.
import type { Expression, Located } from '../tree/nodes.js';
import type { Entry, Tree } from '../tree/tree.js';
import { locate, nameOf } from '../tree/walk.js';
import { isReference } from './accesses.js';
import { asWritten, calledBy, type Code, portsOf } from './code.js';

export interface Transfer {
  /** It has been converted to the type of its target. */
  readonly value: Expression;
  /** What a message calls the target. */
  readonly target: string;
  readonly node: Located;
}

/** What a message calls an expression. */
export function describe(given: Expression, otherwise: string): string {
  const node = asWritten(given);
  if (isReference(node)) return nameOf(node.symbol);
  if (node.kind === 'MemberAccess') return nameOf(node.member);
  const isPart = node.kind === 'ElementSelect' || node.kind === 'RangeSelect';
  return isPart && isReference(node.value) ? `${nameOf(node.value.symbol)}[…]` : otherwise;
}

export function transfersOfSymbol({ symbol }: Entry): Transfer[] {
  if (symbol.kind === 'Instance') {
    return portsOf(symbol).flatMap(({ port, expr }) => {
      if (!expr || port.direction !== 'In') return [];
      return [{ value: expr, target: `the port ${port.name}`, node: expr }];
    });
  }
  const hasValue = ['Net', 'Variable', 'Port', 'Parameter'].includes(symbol.kind);
  const value = hasValue && 'initializer' in symbol ? symbol.initializer : undefined;
  // A parameter's value may be from the command line, which is no place.
  return value ? [{ value, target: symbol.name, node: locate(value) ? value : symbol }] : [];
}

export function transfersOfCode(tree: Tree, node: Code): Transfer[] {
  if (node.kind === 'Assignment') {
    return [{ value: node.right, target: describe(node.left, 'the target'), node }];
  }
  if (node.kind === 'Return' && node.expr) {
    return [{ value: node.expr, target: "the function's result", node: node.expr }];
  }
  if (node.kind !== 'Call') return [];
  return (calledBy(tree, node)?.arguments ?? []).flatMap(({ name, direction }, at) => {
    const value = node.arguments?.[at];
    return value && direction === 'In'
      ? [{ value, target: `the argument ${name}`, node: value }]
      : [];
  });
}
