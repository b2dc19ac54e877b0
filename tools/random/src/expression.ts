import { DeclarationError } from './errors.js';
import { noteBuilt } from './mistakes/record.js';
import { spellings } from './mistakes/spellings.js';
import { constant, type Node, type Operator } from './node.js';
import { operation } from './operation.js';

/** Anything that can stand in a constraint. A string is a member of an enumeration. */
export type Operand<Member extends string = never> =
  Expression<string> | number | bigint | boolean | Member;

/** A value, or the values from one to another inclusive. */
export type Range<Member extends string = never> =
  Operand<Member> | readonly [Operand<Member>, Operand<Member>];

export function nodeOf(operand: Operand<string>, members: readonly string[] = []): Node {
  if (operand instanceof Expression) return operand.node;
  if (typeof operand === 'string' && members.includes(operand))
    return constant(BigInt(members.indexOf(operand)));
  if (
    typeof operand === 'bigint' ||
    typeof operand === 'boolean' ||
    Number.isSafeInteger(operand)
  ) {
    return constant(BigInt(operand));
  }
  if ((operand as unknown) === undefined) {
    throw new DeclarationError(
      'undefined is not an exact integer or a condition. Does a function with a { block } lack its return?',
    );
  }
  const wanted = members.length > 0 ? `one of ${members.join(', ')}` : 'an exact integer';
  const given = Array.isArray(operand) ? 'An array' : String(operand);
  throw new DeclarationError(`${given} is not ${wanted}`);
}

export function boundsOf<Member extends string>(
  range: Range<Member>,
): readonly [Operand<Member>, Operand<Member>] {
  if (!Array.isArray(range)) return [range as Operand<Member>, range as Operand<Member>];
  if (range.length === 2) return range as [Operand<Member>, Operand<Member>];
  throw new DeclarationError(
    'A range is [lowest, highest]. Give single values one by one, as in inside(1, 2, 3).',
  );
}

const conditionOperators = new Set<Operator>(['eq', 'lt', 'not', 'all', 'any', 'unique']);

function combine(
  op: Operator,
  operands: readonly Operand<string>[],
  members: readonly string[] = [],
): Expression {
  const node = operation(op, ...operands.map((operand) => nodeOf(operand, members)));
  return noteBuilt(
    new Expression(node),
    conditionOperators.has(op) ? 'condition' : 'value',
    operands,
  );
}

/** A value that is yet to be drawn. Its arithmetic is exact: nothing ever overflows. */
export class Expression<Member extends string = never> {
  /** @internal */
  readonly node: Node;
  /** @internal */
  readonly members: readonly Member[];

  /** @internal */
  constructor(node: Node, members: readonly Member[] = []) {
    this.node = node;
    this.members = members;
  }

  plus(other: Operand): Expression {
    return this.#with('sum', other);
  }

  minus(other: Operand): Expression {
    return this.plus(combine('mul', [other, -1]));
  }

  times(other: Operand): Expression {
    return this.#with('mul', other);
  }

  /** Rounds toward zero. Dividing by zero gives 0. */
  div(other: Operand): Expression {
    return this.#with('div', other);
  }

  /** Has the sign of this. Dividing by zero leaves this. */
  mod(other: Operand): Expression {
    return this.#with('rem', other);
  }

  bitAnd(other: Operand): Expression {
    return this.#with('and', other);
  }

  bitOr(other: Operand): Expression {
    return this.#with('or', other);
  }

  bitXor(other: Operand): Expression {
    return this.#with('xor', other);
  }

  /** Inverts the low bits, and drops the rest. */
  bitNot(width: number): Expression {
    return this.bitXor(-1).bits(width - 1, 0);
  }

  shl(amount: Operand): Expression {
    return this.#with('shl', amount);
  }

  shr(amount: Operand): Expression {
    return this.#with('shr', amount);
  }

  /** `[high:low]` of the two's complement value. */
  bits(high: number, low = high): Expression {
    if (high < low)
      throw new DeclarationError(`bits(${high}, ${low}) has its high end below its low end`);
    return (low === 0 ? this : this.shr(low)).bitAnd((1n << BigInt(high - low + 1)) - 1n);
  }

  eq(other: Operand<Member>): Expression {
    return this.#with('eq', other);
  }

  ne(other: Operand<Member>): Expression {
    return not(this.eq(other));
  }

  lt(other: Operand<Member>): Expression {
    return this.#with('lt', other);
  }

  gt(other: Operand<Member>): Expression {
    return combine('lt', [other, this], this.members);
  }

  le(other: Operand<Member>): Expression {
    return not(this.gt(other));
  }

  ge(other: Operand<Member>): Expression {
    return not(this.lt(other));
  }

  /** `inside(1, [4, 7])` is 1, or 4 to 7. */
  inside(...ranges: readonly Range<Member>[]): Expression {
    const isInside = any(
      ...ranges
        .map(boundsOf)
        .map(([lo, hi]) => (lo === hi ? this.eq(lo) : all(this.ge(lo), this.le(hi)))),
    );
    // This is used even where there are no ranges to compare it with.
    return noteBuilt(isInside, 'condition', [this]);
  }

  /** JavaScript's own operators would give nonsense without a word. */
  [Symbol.toPrimitive](): never {
    throw new DeclarationError(
      `Use methods such as plus() and lt() on a random variable, not + or <.\n${spellings}`,
    );
  }

  #with(op: Operator, other: Operand<Member>): Expression {
    return combine(op, [this, other], this.members);
  }
}

export function not(condition: Operand): Expression {
  return combine('not', [condition]);
}

export function all(...conditions: readonly Operand[]): Expression {
  return combine('all', conditions);
}

export function any(...conditions: readonly Operand[]): Expression {
  return combine('any', conditions);
}

/** `condition ? ifTrue : ifFalse` */
export function choose(condition: Operand, ifTrue: Operand, ifFalse: Operand): Expression {
  return combine('if', [condition, ifTrue, ifFalse]);
}

export function sum(terms: readonly Operand[]): Expression {
  return combine('sum', terms);
}

export function unique(values: readonly Operand[]): Expression {
  return combine('unique', values);
}
