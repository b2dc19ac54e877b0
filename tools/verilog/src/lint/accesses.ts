// Which signals a piece of code reads and writes.
import type { Expression, Reference } from '../tree/nodes.js';
import type { Tree } from '../tree/tree.js';
import { addressOf, forEachChild } from '../tree/walk.js';
import { calledBy, type Code, knownNumber, walkLive } from './code.js';

export interface Access {
  readonly address: number;
  readonly node: Reference;
  /** The lowest and highest index of the outermost dimension, where they are constants. */
  readonly span?: readonly [bigint, bigint];
  /** That dimension has an index which is no constant. */
  readonly isIndexed: boolean;
}

export interface Accesses {
  readonly reads: Access[];
  readonly writes: (Access & { readonly isBlocking: boolean })[];
  /** The addresses of the variables that its `for` loops step. */
  readonly counters: number[];
}

export function isReference(node: Code): node is Reference {
  return node.kind === 'NamedValue' || node.kind === 'HierarchicalValue';
}

/** A modport's port stands for the interface's signal. */
export function signalAddress(tree: Tree, link: string): number {
  const symbol = tree.find(link)?.symbol;
  return addressOf((symbol?.kind === 'ModportPort' ? symbol.internalSymbol : undefined) ?? link);
}

export function overlap({ span: first }: Access, { span: second }: Access): boolean {
  return !first || !second || (first[0] <= second[1] && second[0] <= first[1]);
}

function spanOf(tree: Tree, node: Expression): Access['span'] {
  if (node.kind === 'ElementSelect') {
    const index = knownNumber(tree, node.selector);
    return index === undefined ? undefined : [index, index];
  }
  if (node.kind !== 'RangeSelect') return undefined;
  const [left, right] = [knownNumber(tree, node.left), knownNumber(tree, node.right)];
  if (left === undefined || right === undefined) return undefined;
  if (node.selectionKind === 'IndexedUp') return [left, left + right - 1n];
  if (node.selectionKind === 'IndexedDown') return [left - right + 1n, left];
  return left < right ? [left, right] : [right, left];
}

/** Takes a name with its selections apart, into the signal and the indices, which are always read. */
function selection(tree: Tree, start: Code): { access: Access; indices: Code[] } | undefined {
  const indices: Code[] = [];
  let [node, span]: [Code, Access['span']] = [start, undefined];
  let isIndexed = false;
  while (
    node.kind === 'ElementSelect' ||
    node.kind === 'RangeSelect' ||
    node.kind === 'MemberAccess'
  ) {
    if (node.kind === 'ElementSelect') indices.push(node.selector);
    if (node.kind === 'RangeSelect') indices.push(node.left);
    span = spanOf(tree, node);
    isIndexed = !span && node.kind !== 'MemberAccess';
    node = node.value;
  }
  if (!isReference(node)) return undefined;
  return { access: { address: signalAddress(tree, node.symbol), node, span, isIndexed }, indices };
}

/** With `areTargets`, the roots are written as well as read, as through an inout port. */
export function accessesOf(tree: Tree, roots: readonly Code[], areTargets = false): Accesses {
  const found: Accesses = { reads: [], writes: [], counters: [] };
  /** Returns what the target reads. */
  const write = (target: Code, isBlocking: boolean): Code[] => {
    const selected = selection(tree, target);
    if (selected) found.writes.push({ ...selected.access, isBlocking });
    const indices = selected?.indices ?? [];
    if (!selected) forEachChild(target, (part) => indices.push(...write(part, isBlocking)));
    return indices;
  };
  const targetOf = (node: Code): Code => (node.kind === 'Assignment' ? node.left : node);
  if (areTargets) for (const root of roots) write(targetOf(root), true);

  walkLive(tree, areTargets ? roots.map(targetOf) : roots, (node) => {
    if (node.kind === 'Assignment') {
      const indices = write(node.left, !node.isNonBlocking);
      return [...(node.op ? [node.left] : indices), node.right];
    }
    if (node.kind === 'UnaryOp' && node.op.endsWith('crement')) write(node.operand, true);
    if (node.kind === 'ForLoop') {
      for (const { address } of accessesOf(tree, node.steps).writes) found.counters.push(address);
    }
    if (node.kind === 'Call') {
      const formals = calledBy(tree, node)?.arguments ?? [];
      return (node.arguments ?? []).map((argument, at) => {
        if (formals[at]?.direction !== 'Ref' && formals[at]?.direction !== 'InOut') return argument;
        write(targetOf(argument), true);
        return targetOf(argument);
      });
    }
    const selected = selection(tree, node);
    if (selected) found.reads.push(selected.access);
    return selected?.indices;
  });
  return found;
}
