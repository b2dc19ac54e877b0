// The code of a design, in the pieces that the checks look at.
import { CompileError } from '../errors.js';
import { type BlockShape, shapeOf } from '../lower/blocks.js';
import { parseConstant } from '../tree/constants.js';
import type {
  Case,
  Expression,
  Instance,
  Port,
  ProceduralBlock,
  Statement,
  Subroutine,
} from '../tree/nodes.js';
import { type Entry, hasAttribute, type Tree } from '../tree/tree.js';
import { forEachChild, isLink, operandOf } from '../tree/walk.js';
import { isVector } from '../values/value.js';

export type Code = Expression | Statement;

/** A chip's primitive, which is in no folder, or a module that is marked as having no body. */
export function isOpaque({ body: { definition } }: Instance): boolean {
  return !definition.source_file?.includes('/') || hasAttribute(definition, 'blackbox');
}

/** Every symbol but those inside opaque instances. */
export function visibleEntries(tree: Tree): Entry[] {
  const closed = new Set<Entry | undefined>();
  return tree.entries.filter((entry) => {
    const { symbol, parent } = entry;
    if (closed.has(parent) || (symbol.kind === 'Instance' && isOpaque(symbol))) closed.add(entry);
    return !closed.has(parent);
  });
}

export function portsOf({ connections }: Instance): { port: Port; expr?: Expression }[] {
  return connections.flatMap(({ port, expr }) => (port.kind === 'Port' ? [{ port, expr }] : []));
}

/** The statements and expressions that a symbol holds. A subroutine's are reached by its calls. */
export function codeOf({ symbol }: Entry): readonly Code[] {
  switch (symbol.kind) {
    case 'ProceduralBlock':
      return [symbol.body];
    case 'ContinuousAssign':
      return [symbol.assignment];
    case 'PrimitiveInstance':
      return symbol.ports;
    case 'Instance':
      return portsOf(symbol).flatMap(({ expr }) => expr ?? []);
    case 'Net':
    case 'Variable':
    case 'Port':
      return symbol.initializer ? [symbol.initializer] : [];
    default:
      return [];
  }
}

/** Lowering meets the same refusal of a block with no shape, and reports it as unchecked. */
export function shapeIfAny(block: ProceduralBlock): BlockShape | undefined {
  try {
    return shapeOf(block);
  } catch (error) {
    if (error instanceof CompileError) return undefined;
    throw error;
  }
}

/** An expression as it was written, without the conversions that the language adds. */
export function asWritten(node: Expression): Expression {
  const isAdded = node.kind === 'Conversion' && (node.operand ?? node.operan) !== undefined;
  return isAdded ? asWritten(operandOf(node)) : node;
}

/** The bits of a constant as an unsigned number, unless one is X or Z. */
export function knownBits(tree: Tree, node: Expression): bigint | undefined {
  const value =
    node.constant === undefined ? undefined : parseConstant(node.constant, tree.typeOf(node));
  return value !== undefined && isVector(value) && !value.unknown ? value.value : undefined;
}

export function knownNumber(tree: Tree, node: Expression): bigint | undefined {
  const bits = knownBits(tree, node);
  const { signed, width } = tree.typeOf(node);
  return bits !== undefined && signed ? BigInt.asIntN(width, bits) : bits;
}

/** Whether the parameters make a condition true or false. Undefined if it depends on signals. */
export function truthOf(tree: Tree, node: Expression | undefined): boolean | undefined {
  if (!node) return undefined;
  const bits = knownBits(tree, node);
  if (bits !== undefined) return bits !== 0n;
  if (node.kind !== 'BinaryOp' || !['LogicalAnd', 'LogicalOr'].includes(node.op)) return undefined;
  const decisive = node.op === 'LogicalOr';
  const decides = [node.left, node.right].some((side) => truthOf(tree, side) === decisive);
  return decides ? decisive : undefined;
}

function chosenItem(tree: Tree, { expr, items, condition, defaultCase }: Case): Code[] | undefined {
  const selector = knownBits(tree, expr);
  if (selector === undefined || condition !== 'Normal') return undefined;
  for (const { expressions, stmt } of items) {
    const labels = expressions.map((label) => knownBits(tree, label));
    if (labels.includes(undefined)) return undefined;
    if (labels.includes(selector)) return [stmt];
  }
  return defaultCase ? [defaultCase] : [];
}

/** What is left of a choice that the parameters make. Undefined for any other node. */
export function chosenBranches(tree: Tree, node: Code): Code[] | undefined {
  if (node.kind === 'Case') return chosenItem(tree, node);
  if (node.kind === 'BinaryOp') return truthOf(tree, node) === undefined ? undefined : [];
  if (node.kind !== 'Conditional' && node.kind !== 'ConditionalOp') return undefined;
  const truth = truthOf(tree, node.conditions[0]?.expr);
  if (truth === undefined) return undefined;
  if (node.kind === 'ConditionalOp') return [truth ? node.left : node.right];
  const branch = truth ? node.ifTrue : node.ifFalse;
  return branch ? [branch] : [];
}

export function calledBy(tree: Tree, node: Code): Subroutine | undefined {
  if (node.kind !== 'Call' || !isLink(node.subroutine)) return undefined;
  const symbol = tree.find(node.subroutine)?.symbol;
  return symbol?.kind === 'Subroutine' ? symbol : undefined;
}

/**
 * Visits the code that can run with these parameters, and the subroutines that it calls. `visit`
 * may return the nodes to go on with, in place of all the children.
 */
export function walkLive(
  tree: Tree,
  roots: readonly Code[],
  visit: (node: Code) => readonly Code[] | undefined,
): void {
  const entered = new Set<Subroutine>();
  const pending = [...roots];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ('constant' in node) continue;
    const next = chosenBranches(tree, node) ?? visit(node);
    if (next) for (const child of next) pending.push(child);
    else forEachChild(node, (child) => pending.push(child));
    const subroutine = calledBy(tree, node);
    if (!subroutine || entered.has(subroutine)) continue;
    entered.add(subroutine);
    pending.push(subroutine.body);
  }
}
