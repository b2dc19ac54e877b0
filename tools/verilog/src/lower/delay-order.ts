// Delays on `<=` are left out, which is right only while they do not change which assignment is last.
import type { Assignment, Expression, Statement, Subroutine } from '../tree/nodes.js';
import { forEachChild, isLink, refuse } from '../tree/walk.js';
import { evaluateNumber } from './expressions.js';
import type { Run } from './run.js';

/** An assignment that has been made and has not landed yet. */
interface Pending {
  readonly symbol: string;
  /** The lowest and highest index of the first select, as far as they are known. */
  readonly span: readonly [number, number];
  readonly delay: number;
}

type Target = Omit<Pending, 'delay'>;

function targetsOf(run: Run, node: Expression): Target[] {
  if ('symbol' in node) return [{ symbol: node.symbol, span: [-Infinity, Infinity] }];
  if (node.kind === 'Concatenation')
    return (node.operands ?? []).flatMap((part) => targetsOf(run, part));
  if (node.kind === 'MemberAccess') return targetsOf(run, node.value);
  if (node.kind !== 'ElementSelect' && node.kind !== 'RangeSelect') return [];
  const bounds = node.kind === 'ElementSelect' ? [node.selector] : [node.left, node.right];
  const isKnown =
    (node.kind === 'ElementSelect' || node.selectionKind === 'Simple') &&
    bounds.every(({ constant }) => constant !== undefined);
  if (!isKnown || !('symbol' in node.value)) return targetsOf(run, node.value);
  const indices = bounds.map((bound) => evaluateNumber(run, bound, 'an index'));
  return [{ symbol: node.value.symbol, span: [Math.min(...indices), Math.max(...indices)] }];
}

function afterAssignment(
  run: Run,
  node: Assignment,
  pending: readonly Pending[],
): readonly Pending[] {
  const { timingControl } = node;
  const delay =
    timingControl?.kind === 'Delay' ? evaluateNumber(run, timingControl.expr, 'a delay') : 0;
  const targets = targetsOf(run, node.left);
  const overtakes = ({ symbol, span: [low, high] }: Target): boolean =>
    pending.some(
      (earlier) =>
        earlier.delay > delay &&
        earlier.symbol === symbol &&
        earlier.span[0] <= high &&
        low <= earlier.span[1],
    );
  if (targets.some(overtakes))
    refuse(
      'an assignment that lands before an earlier one with a longer delay',
      node,
      'Give both the same delay.',
    );
  return delay > 0 ? [...pending, ...targets.map((target) => ({ ...target, delay }))] : pending;
}

function after(
  run: Run,
  node: Statement | Expression | undefined,
  pending: readonly Pending[],
  calls: readonly string[],
): readonly Pending[] {
  if (!node) return pending;
  const either = (branches: readonly (Statement | undefined)[]): Pending[] => [
    ...new Set(branches.flatMap((branch) => after(run, branch, pending, calls))),
  ];
  if (node.kind === 'Assignment' && node.isNonBlocking) return afterAssignment(run, node, pending);
  if (node.kind === 'Conditional') return either([node.ifTrue, node.ifFalse]);
  if (node.kind === 'Case')
    return either([...node.items.map(({ stmt }) => stmt), node.defaultCase]);
  if (node.kind === 'Call' && isLink(node.subroutine) && !calls.includes(node.subroutine)) {
    const subroutine = run.circuit.tree.find(node.subroutine)?.symbol as Subroutine | undefined;
    return after(run, subroutine?.body, pending, [...calls, node.subroutine]);
  }
  let latest = pending;
  forEachChild(node, (child) => (latest = after(run, child, latest, calls)));
  return latest;
}

/** Refuses `q <= #1 a; if (clear) q <= 0;`, in which `a` wins. */
export function checkDelayOrder(run: Run, body: Statement): void {
  after(run, body, [], []);
}
