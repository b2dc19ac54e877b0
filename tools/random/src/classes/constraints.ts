// Turns a constraint block into the constraints of the TypeScript form.
import {
  asSigned,
  cannotRun,
  cannotRunKind,
  type ConstraintNode,
  countOf,
  type DataType,
  type Dist,
  type Expression as Syntax,
  indexAt,
  isIntegral,
  RunError,
  Table,
} from '@gatewright/verilog/evaluator';
import type { Constraint, WeightedRange } from '../constraint.js';
import { Expression } from '../expression.js';
import { isConstant, isFalse, isTrue, type Node } from '../node.js';
import { operation } from '../operation.js';
import { attempt, holds } from './conditions.js';
import { isOpenEnd, translate, truthOf, valueOf } from './expressions.js';
import { type Scope, undecidedAmong } from './scope.js';
import { GuardableError, Part, State, type Term, Undecided } from './terms.js';
import { Cell, RandomArray } from './variables.js';
import { all, any, not, rangeOf, unsignedBits } from './widths.js';

type Foreach = Extract<ConstraintNode, { kind: 'Foreach' }>;

/** A soft constraint, which `disable soft` may still empty. */
interface Wish {
  readonly body: Constraint[];
  readonly cells: ReadonlySet<Cell>;
}

export interface GuardedError {
  readonly error: GuardableError;
  readonly guard: Node;
}

const maxRounds = 2_000_000;

const expressionOf = (node: Node): Expression => new Expression(node);

/** Translates the blocks of one pass, from the lowest priority to the highest. */
export class Blocks {
  /** The first error. It counts only if no later pass, knowing more, is rid of it. */
  error: GuardableError | undefined;
  /** Errors under random guards. Each counts only if the other constraints let its guard hold. */
  readonly guardedErrors: GuardedError[] = [];
  readonly #wishes: Wish[] = [];
  #rounds = 0;
  readonly #randomGuards: Node[] = [];
  /** Inside a loop over an array with no size yet, whose body is read only for the sizes that it mentions. */
  #trials = 0;

  /** Translates a whole block, and notes what each of its items reads together with a size. */
  block(scope: Scope, node: ConstraintNode): Constraint {
    const { variables } = scope.pass;
    return (node.kind === 'List' ? node.list : [node]).map((item) => {
      const [constraint, cells] = variables.watching(() => this.translate(scope, item));
      if ([...cells].some(({ isSize }) => isSize))
        for (const cell of cells) variables.readWithUnsized.add(cell);
      return constraint;
    });
  }

  translate(scope: Scope, node: ConstraintNode): Constraint {
    try {
      return this.#translate(scope, node);
    } catch (error) {
      if (!(error instanceof GuardableError)) throw error;
      if (this.#trials > 0) return [];
      if (this.#randomGuards.length === 0) this.error ??= error;
      else this.guardedErrors.push({ error, guard: all(this.#randomGuards) });
      return [];
    }
  }

  #translate(scope: Scope, node: ConstraintNode): Constraint {
    // slang may give kinds that the tree's types do not list.
    const anyKind = node;
    switch (node.kind) {
      case 'List':
        return node.list.map((item) => this.translate(scope, item));
      case 'Expression':
        return node.isSoft ? this.#soft(scope, node.expr) : this.#expression(scope, node.expr);
      case 'Implication':
        return this.#branches(scope, node.predicate, node.body);
      case 'Conditional':
        return this.#branches(scope, node.predicate, node.ifBody, node.elseBody);
      case 'Foreach':
        return this.#foreach(
          scope,
          node,
          translate(scope, node.arrayRef),
          scope.program.typeOf(node.arrayRef),
          0,
        );
      case 'Uniqueness':
        return expressionOf(holds(scope, () => uniqueness(scope, node.items)));
      case 'SolveBefore': {
        const [first = [], then = []] = [node.solve, node.after].map((items) =>
          items
            .flatMap((item) => valuesIn(scope, item))
            .flatMap((value) => scope.awaiting(value).awaited),
        );
        return { kind: 'order', first, then: then.filter((variable) => !first.includes(variable)) };
      }
      case 'DisableSoft':
        return this.#disableSoft(scope, node.target);
      case 'Invalid':
        // A prototype with no body is an empty constraint.
        return node.child ? cannotRunKind(node, 'constraint') : [];
      default:
        return cannotRunKind(anyKind, 'constraint');
    }
  }

  #expression(scope: Scope, node: Syntax): Constraint {
    return node.kind === 'Dist'
      ? distribution(scope, node)
      : expressionOf(holds(scope, () => truthOf(scope, node)));
  }

  #soft(scope: Scope, node: Syntax): Constraint {
    const [body, cells] = scope.pass.variables.watching(() => [this.#expression(scope, node)]);
    this.#wishes.push({ body, cells });
    return { kind: 'soft', body };
  }

  #disableSoft(scope: Scope, node: Syntax): Constraint {
    if (this.#trials > 0) return [];
    if (this.#randomGuards.length > 0) cannotRun('disable soft under a random condition', node);
    const term = translate(scope, node);
    const target = term instanceof Part ? term.cell : term;
    if (!(target instanceof Cell || target instanceof RandomArray)) return [];
    const isOfTarget = ({ id }: Cell): boolean =>
      id === target.id || ['[', '.'].some((next) => id.startsWith(target.id + next));
    for (const { body, cells } of this.#wishes) if ([...cells].some(isOfTarget)) body.length = 0;
    return [];
  }

  #branches(
    scope: Scope,
    predicate: Syntax,
    then: ConstraintNode,
    otherwise?: ConstraintNode,
  ): Constraint {
    const { value, defined, error } = attempt(scope, () => truthOf(scope, predicate));
    if (error) throw error;
    const branch = (truth: Node, body: ConstraintNode | undefined): Constraint => {
      // Only a condition that is surely false lets its body off.
      const condition = isTrue(defined) ? truth : any([truth, not(defined)]);
      if (!body || isFalse(condition)) return [];
      if (isTrue(condition)) return this.translate(scope, body);
      this.#randomGuards.push(condition);
      const translated = this.translate(scope, body);
      this.#randomGuards.pop();
      return { kind: 'when', condition: expressionOf(condition), body: translated };
    };
    return [branch(value, then), otherwise ? branch(not(value), otherwise) : []];
  }

  #foreach(
    scope: Scope,
    node: Foreach,
    array: Term | undefined,
    type: DataType,
    depth: number,
  ): Constraint {
    const rest = node.loopDims.slice(depth);
    if (++this.#rounds > maxRounds)
      throw new RunError(
        `the foreach loops of constraints may have ${maxRounds.toLocaleString('en-US')} rounds in all`,
        node,
      );
    if (!rest.some((dimension) => dimension.var)) return this.translate(scope, node.body);
    const [variable, inner] = [rest[0]?.var, type.collection?.element ?? type.element ?? type];
    if (!variable && type.collection)
      cannotRun('a foreach that leaves out an index of a dynamic array', node);
    // Fixed dimensions need no value, so that counting over one reads nothing.
    const needsValue =
      type.collection !== undefined || rest.slice(1).some(({ range }) => range === '[]');
    const elements = needsValue && array ? scope.elementsOf(array, node.arrayRef) : [];
    if (array) scope.iterated.push(array);
    try {
      if (elements instanceof Undecided) return this.#trial(scope, node, depth, elements);
      if (!variable) return this.#foreach(scope, node, elements[0], inner, depth + 1);
      const keys =
        array instanceof State && array.data instanceof Table ? array.data.keys : undefined;
      return Array.from({ length: type.range ? countOf(type.range) : elements.length }, (_, at) => {
        scope.loops.locals.set(variable.addr, {
          value: keys?.[at] ?? BigInt(indexAt(type.range, at)),
        });
        return this.#foreach(scope, node, elements[at], inner, depth + 1);
      });
    } finally {
      if (array) scope.iterated.pop();
      if (variable) scope.loops.locals.delete(variable.addr);
    }
  }

  #trial(scope: Scope, node: Foreach, depth: number, undecided: Undecided): Constraint {
    const variables = node.loopDims.slice(depth).flatMap((dimension) => dimension.var ?? []);
    for (const { addr } of variables)
      scope.iterators.set(addr, { term: undecided, index: undecided });
    this.#trials++;
    this.translate(scope, node.body);
    this.#trials--;
    for (const { addr } of variables) scope.iterators.delete(addr);
    return [];
  }
}

/** The integral values in a variable or an array. An array with no size yet gives a stand-in. */
function valuesIn(scope: Scope, item: Syntax): Node[] {
  const { leaves, type } = scope.leavesOf(translate(scope, item), scope.program.typeOf(item), item);
  if (!isIntegral(type)) cannotRun(`a ${type.name} in this constraint`, item);
  return leaves.map((leaf) => scope.nodeOf(leaf, type, item));
}

function uniqueness(scope: Scope, items: readonly Syntax[]): Node {
  const values = items.flatMap((item) => valuesIn(scope, item));
  const later = values.find((value) => scope.isDecidedLater(value));
  if (later && items[0]) return scope.nodeOf(scope.awaiting(later), unsignedBits(1), items[0]);
  return operation('unique', ...values);
}

function distribution(scope: Scope, node: Dist): Constraint {
  const { program } = scope;
  const type = program.typeOf(node.left);
  if (node.defaultWeight) cannotRun('a default weight in a dist', node);
  const parts: (bigint | number | Undecided)[][] = [];
  // As in `inside`, a signed value is compared with each signed bound as signed.
  const signedSubject = asSigned(program, node.left);
  const withOwnSign = (end: Syntax): Syntax => (signedSubject && asSigned(program, end)) ?? end;
  const { value, defined, error } = attempt(scope, () => {
    const numberOf = (part: Syntax): bigint | number | Undecided => {
      const term = translate(scope, part);
      if (term instanceof State && typeof term.data === 'number') return term.data;
      const number = scope.nodeOf(term, program.typeOf(part), part);
      return isConstant(number) ? number.lo : scope.awaiting(number);
    };
    const ends = node.items.map(({ value: item }) =>
      endsOf(scope, item).map((end) => (isOpenEnd(end) ? undefined : numberOf(withOwnSign(end)))),
    );
    const subject = subjectFor(scope, node, signedSubject, ends.flat());
    node.items.forEach(({ weight }, at) => {
      const bounds = limitsOf(scope, subject).map((limit, side) => ends[at]?.[side] ?? limit);
      parts.push([...bounds, weight ? numberOf(weight) : 1]);
    });
    return valueOf(scope, subject);
  });
  if (error) throw error;
  // Random bounds and weights are drawn first, as a function's arguments are.
  const undecided = undecidedAmong(parts.flat());
  if (undecided) return expressionOf(scope.nodeOf(undecided, unsignedBits(1), node));
  const ranges = (parts as [bigint, bigint, bigint | number][]).flatMap(
    ([lo, hi, given], at): WeightedRange[] => {
      if (given < 0)
        throw new RunError(`a weight in a dist is negative: ${given}`, node.items[at]?.weight);
      const weight =
        Number(given) * (node.items[at]?.kind === 'PerRange' ? 1 : Number(hi - lo + 1n));
      return lo <= hi && weight > 0 ? [{ lo, hi, weight }] : [];
    },
  );
  if (!isIntegral(type)) cannotRun(`a dist on a ${type.name}`, node);
  return [expressionOf(defined), { kind: 'dist', subject: expressionOf(value), ranges }];
}

function endsOf({ program }: Scope, item: Syntax): Syntax[] {
  const isRange = item.kind === 'ValueRange';
  if (!isIntegral(program.typeOf(item)) && (!isRange || item.rangeKind !== 'Simple'))
    cannotRun('an item of a dist that is no integer and no plain range', item);
  return isRange ? [item.left, item.right] : [item, item];
}

/** A dist has one subject. It keeps its sign if a bound is negative or `$`, which is undefined here. */
function subjectFor(
  scope: Scope,
  node: Dist,
  signedSubject: Syntax | undefined,
  bounds: readonly (bigint | number | Undecided | undefined)[],
): Syntax {
  const known = bounds.filter((bound) => typeof bound === 'bigint');
  const needsSign = bounds.includes(undefined) || known.some((bound) => bound < 0n);
  if (!signedSubject || !needsSign) return node.left;
  const [, largest] = limitsOf(scope, signedSubject);
  if (known.some((bound) => bound > largest))
    cannotRun('a dist of signed and unsigned values, with one too large for its variable', node);
  return signedSubject;
}

/** `$` in a range is the end of the subject's own type, not of the one that it is widened to. */
function limitsOf({ program }: Scope, subject: Syntax): [bigint, bigint] {
  const own = subject.kind === 'Conversion' && subject.operan ? subject.operan : subject;
  return rangeOf({ width: program.typeOf(own).width, signed: program.typeOf(subject).signed });
}
