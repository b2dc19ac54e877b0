import type { Assignment, Expression } from '../tree/nodes.js';
import { refuse, withoutConversions } from '../tree/walk.js';
import type { Value } from '../values/value.js';
import { concat, slice, split, type Vector } from '../values/vector.js';
import { read, write, type Write } from './access.js';
import { checkDelay } from './delays.js';
import { asVector, evaluate } from './expressions.js';
import { streamsOf } from './patterns.js';
import { targetOf } from './places.js';
import type { Run } from './run.js';

function widthOf(run: Run, node: Expression): number {
  if (node.kind !== 'Streaming') return run.circuit.tree.typeOf(node).width;
  return streamsOf(node).reduce((sum, operand) => sum + widthOf(run, operand), 0);
}

/** Undoes `<<`, whose short slice is the last one taken and so ends up on the right. */
function unstreamed(stream: Vector, sliceSize: number): Vector {
  if (sliceSize === 0) return stream;
  const short = stream.width % sliceSize;
  const whole = split(slice(stream, short, stream.width - short), sliceSize);
  return concat([...whole.reverse(), slice(stream, 0, short)]);
}

function store(run: Run, target: Expression, value: Value, how: Write): void {
  if (target.kind !== 'Streaming' && target.kind !== 'SimpleAssignmentPattern') {
    return write(run, targetOf(run, target), value, undefined, how);
  }
  const [given, width] = [asVector(value, target), widthOf(run, target)];
  const leftmost = slice(given, given.width - width, width);
  const source = target.kind === 'Streaming' ? unstreamed(leftmost, target.sliceSize) : leftmost;
  let past = width;
  for (const part of target.kind === 'Streaming' ? streamsOf(target) : target.elements) {
    // An element of a pattern is an assignment of its own, which converts the part.
    const isElement = part.kind === 'Assignment';
    const partWidth = isElement ? placeholderWidth(run, part.right) : widthOf(run, part);
    const piece = slice(source, (past -= partWidth), partWidth);
    if (isElement)
      store(
        run,
        part.left,
        withImplicit(run, () => piece, part.right),
        how,
      );
    else store(run, part, piece, how);
  }
}

function placeholderWidth(run: Run, node: Expression): number {
  return run.circuit.tree.typeOf(withoutConversions(node)).width;
}

function withImplicit(run: Run, value: () => Value, node: Expression): Value {
  const outer = run.implicitValue;
  run.implicitValue = value;
  const result = evaluate(run, node);
  run.implicitValue = outer;
  return result;
}

export function assign(run: Run, node: Assignment): Value {
  if (node.timingControl) checkDelay(run, node.timingControl, node.isNonBlocking);
  const how = { nonBlocking: node.isNonBlocking, node };
  if (node.op === undefined) {
    const value = evaluate(run, node.right);
    store(run, node.left, value, how);
    return value;
  }
  const place = targetOf(run, node.left);
  const value = withImplicit(run, () => read(run, place), node.right);
  write(run, place, value, undefined, how);
  return value;
}

/** slang writes an output's connection or argument as an assignment of a placeholder to it. */
export function assignOutput(run: Run, connection: Expression, value: Value): void {
  if (connection.kind !== 'Assignment') refuse('this connection to an output', connection);
  store(
    run,
    connection.left,
    withImplicit(run, () => value, connection.right),
    { nonBlocking: false, node: connection },
  );
}
