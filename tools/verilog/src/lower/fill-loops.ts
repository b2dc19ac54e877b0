// `for (i = 0; i < N; i++) ram[i] = 0` is how most designs clear a memory, which may have a hundred
// million words. Such a loop is noted as a range, and not run.
import type { Expression, Loop, Statement } from '../tree/nodes.js';
import { lowestOf } from '../tree/types.js';
import { hasEffects, operandOf } from '../tree/walk.js';
import { isVector, type Value } from '../values/value.js';
import {
  concat,
  type Constant,
  constant,
  integerOf,
  isConstant,
  slice,
  unknowns,
  type Vector,
  zeros,
} from '../values/vector.js';
import { read, write } from './access.js';
import { evaluate, evaluateVector } from './expressions.js';
import { placeOf } from './places.js';
import type { Run } from './run.js';
import type { Variable } from './variable.js';

/** The words of a memory from index `first` up to `past` that a loop gave one value. */
export interface FilledRange {
  readonly first: number;
  readonly past: number;
  readonly word: Constant;
}

const ranges = new WeakMap<Variable, FilledRange>();

export function filledRangeOf(variable: Variable): FilledRange | undefined {
  return ranges.get(variable);
}

/** The value that such a loop gave a word, unless something has assigned it since. */
export function filledWord(variable: Variable, chunk: number): Constant | undefined {
  const range = ranges.get(variable);
  const [index = NaN] = range ? variable.indicesOf(chunk) : [];
  return range && index >= range.first && index < range.past ? range.word : undefined;
}

const isFixed = (node: Expression): boolean => node.constant !== undefined && !hasEffects(node);

/** Without the conversions that cannot change a counter that is not negative. */
function widened(run: Run, node: Expression): Expression {
  if (node.kind !== 'Conversion') return node;
  const [from, to] = [operandOf(node), node].map((each) => run.circuit.tree.typeOf(each));
  return to?.kind === 'bits' && to.width >= (from?.width ?? 0)
    ? widened(run, operandOf(node))
    : node;
}

function onlyStatement(node: Statement): Statement {
  return node.kind === 'Block' ? onlyStatement(node.body) : node;
}

function countsByOne(
  run: Run,
  step: Expression,
  isCounter: (node: Expression) => boolean,
): boolean {
  if (step.kind === 'UnaryOp') return step.op.endsWith('increment') && isCounter(step.operand);
  if (step.kind !== 'Assignment' || !isCounter(step.left)) return false;
  const sum = step.right.kind === 'Conversion' ? operandOf(step.right) : step.right;
  if (sum.kind !== 'BinaryOp' || sum.op !== 'Add' || !isFixed(sum.right)) return false;
  const addsToCounter = isCounter(sum.left) || widened(run, sum.left).kind === 'LValueReference';
  return addsToCounter && integerOf(evaluateVector(run, sum.right), true) === 1n;
}

/**
 * To be called after a loop's initializers. If the loop only fills a memory that nothing has assigned
 * yet, it does that and leaves the counter at its end, so that the loop has nothing more to do.
 */
export function skipFillLoop(run: Run, loop: Loop & { kind: 'ForLoop' }): void {
  const { stopExpr: test, steps } = loop;
  const body = onlyStatement(loop.body);
  const fill = body.kind === 'ExpressionStatement' ? body.expr : undefined;
  if (
    run.mode !== 'once' ||
    run.state.depth > 0 ||
    test?.kind !== 'BinaryOp' ||
    !isFixed(test.right)
  )
    return;
  if (
    fill?.kind !== 'Assignment' ||
    fill.isNonBlocking ||
    fill.timingControl ||
    !isFixed(fill.right)
  )
    return;
  const counter = widened(run, test.left);
  const target = fill.left;
  if (
    counter.kind !== 'NamedValue' ||
    target.kind !== 'ElementSelect' ||
    target.value.kind !== 'NamedValue'
  )
    return;
  const isCounter = (node: Expression): boolean => {
    const bare = widened(run, node);
    return bare.kind === 'NamedValue' && bare.symbol === counter.symbol;
  };
  const [step, ...otherSteps] = steps;
  if (
    !step ||
    otherSteps.length > 0 ||
    !countsByOne(run, step, isCounter) ||
    !isCounter(target.selector)
  )
    return;

  const array = placeOf(run, target.value);
  if (array.kind !== 'bits' || !array.variable.memory || array.variable.ranges.length > 1) return;
  const { variable } = array;
  const [word, limit] = [evaluate(run, fill.right), evaluate(run, test.right)];
  if (!isVector(word) || !isConstant(word) || !isVector(limit)) return;
  if (run.state.blocking.has(variable) || ranges.has(variable) || !test.op.startsWith('LessThan'))
    return;

  const { tree } = run.circuit;
  const { width, signed } = tree.typeOf(counter);
  const place = placeOf(run, counter);
  const first = integerOf(read(run, place) as Vector, signed) ?? -1n;
  const last = integerOf(limit, tree.typeOf(test.right).signed) ?? -1n;
  const past = test.op === 'LessThan' ? last : last + 1n;
  // A counter that cannot reach the end wraps around, and that is for the loop itself to show.
  if (first < 0n || past <= first || past >= 1n << BigInt(signed ? width - 1 : width)) return;
  const lowest = lowestOf(variable.ranges[0] ?? { left: 0, right: 0 });
  ranges.set(variable, {
    first: Math.max(Number(first), lowest),
    past: Math.min(Number(past), lowest + variable.chunkCount),
    word,
  });
  write(run, place, constant(width, past), undefined, { nonBlocking: false, node: loop });
}

/** Bits of an array that no statement has assigned. `unfilled` gives those that no such loop has either. */
export function underFill(
  variable: Variable,
  offset: number,
  width: number,
  unfilled: () => Value,
): Value {
  if (!ranges.has(variable)) return unfilled();
  const { chunkWidth } = variable;
  const firstChunk = Math.floor(offset / chunkWidth);
  const blank = variable.type.fourState ? unknowns(chunkWidth) : zeros(chunkWidth);
  const count = Math.ceil((offset + width) / chunkWidth) - firstChunk;
  const words = Array.from(
    { length: count },
    (_, at) => filledWord(variable, firstChunk + at) ?? blank,
  );
  return slice(concat(words), offset - firstChunk * chunkWidth, width);
}
