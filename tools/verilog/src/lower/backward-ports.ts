// A port between two nets joins them, whichever way it was declared (IEEE 1800, 23.3.3.1).
import type { Expression } from '../tree/nodes.js';
import type { Tree } from '../tree/tree.js';
import { withoutConversions } from '../tree/walk.js';
import type { Circuit } from './circuit.js';
import type { Connection } from './instances.js';

function isNets(tree: Tree, node: Expression): boolean {
  switch (node.kind) {
    case 'NamedValue':
    case 'HierarchicalValue':
      return tree.find(node.symbol)?.symbol.kind === 'Net';
    case 'ElementSelect':
    case 'RangeSelect':
    case 'MemberAccess':
      return isNets(tree, node.value);
    case 'Concatenation':
      return (node.operands ?? []).every((operand) => isNets(tree, operand));
    default:
      return false;
  }
}

/**
 * The outer nets, if the module drives this input, or reads this output and does not drive it.
 * `usage` must have seen all that is inside the module, and not yet the connection.
 */
export function backwardNets(
  { tree, usage }: Circuit,
  { port, expr }: Connection,
): Expression | undefined {
  const inner = tree.find(port.internalSymbol ?? '')?.symbol;
  if (inner?.kind !== 'Net') return undefined;
  const { written, read } = usage.of(inner.addr);
  const isBackward =
    port.direction === 'In' ? written : port.direction === 'Out' && read && !written;
  const outer = withoutConversions(expr.kind === 'Assignment' ? expr.left : expr);
  return isBackward && isNets(tree, outer) ? outer : undefined;
}
