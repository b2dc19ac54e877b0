// When slang folds a part select of a signed constant, the part stays signed if the constant has over
// 64 bits or an X, or the part sticks out of it. And it folds a signed member of a packed union as if it
// were unsigned. The same search finds an `inside` that it has folded with the wrong sign.
import type { Expression, Link, ParameterSymbol, Statement, SymbolNode } from '../tree/nodes.js';
import type { Tree } from '../tree/tree.js';
import { forEachChild, isLink } from '../tree/walk.js';
import { mixesSigns } from './mixed-sign-sets.js';

/** What a design's tree and a testbench's both offer. */
interface Symbols extends Pick<Tree, 'typeOf'> {
  find(link: Link): { readonly symbol: SymbolNode } | undefined;
}

const widestSoundSlice = 64;
const verdicts = new WeakMap<object, boolean>();

const hasUnknowns = ({ constant }: Expression): boolean => /'s?[bodh].*[xz]/i.test(constant ?? '');

function look(tree: Symbols, node: Expression | Statement): boolean {
  if (node.kind === 'NamedValue' || node.kind === 'HierarchicalValue') {
    const symbol = tree.find(node.symbol)?.symbol;
    return symbol?.kind === 'Parameter' && isParameterMisfolded(tree, symbol);
  }
  if (node.kind === 'RangeSelect') {
    const { signed, width } = tree.typeOf(node.value);
    if (signed && (width > widestSoundSlice || hasUnknowns(node) || hasUnknowns(node.value)))
      return true;
  }
  if (node.kind === 'Inside' && mixesSigns(tree, node)) return true;
  if (node.kind === 'MemberAccess') {
    const whole = tree.typeOf(node.value);
    if (whole.isUnion && (whole.signed || tree.typeOf(node).signed)) return true;
  }
  if (node.kind === 'Call' && isLink(node.subroutine)) {
    const callee = tree.find(node.subroutine)?.symbol;
    if (callee?.kind === 'Subroutine' && isMisfolded(tree, callee.body)) return true;
  }
  let found = false;
  forEachChild(node, (child) => (found ||= isMisfolded(tree, child)));
  return found;
}

/** Whether slang's value for an expression may rest on one of these. */
export function isMisfolded(tree: Symbols, node: Expression | Statement): boolean {
  const known = verdicts.get(node);
  if (known !== undefined) return known;
  // A function that calls itself meets its own body again.
  verdicts.set(node, false);
  const verdict = look(tree, node);
  verdicts.set(node, verdict);
  return verdict;
}

export function isParameterMisfolded(tree: Symbols, { initializer }: ParameterSymbol): boolean {
  return initializer !== undefined && isMisfolded(tree, initializer);
}
