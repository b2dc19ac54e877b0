// What an expression in a constraint stands for.
import { type Data, RunError } from '@gatewright/verilog/evaluator';
import { constant, type Node } from '../node.js';
import type { Cell, RandomArray } from './variables.js';

/** A value that is not random, other than a plain integer. */
export class State {
  readonly data: Data;

  constructor(data: Data) {
    this.data = data;
  }
}

/** Known only in a later round: an element of an array with no size yet, or a function's result. */
export class Undecided {
  /** The variables that must be drawn first. */
  readonly awaited: readonly Node[];

  constructor(awaited: readonly Node[]) {
    this.awaited = awaited;
  }
}

/** Some bits of a random variable. */
export class Part {
  readonly cell: Cell;
  readonly offset: number;

  constructor(cell: Cell, offset: number) {
    this.cell = cell;
    this.offset = offset;
  }
}

/** An element at a random index. The options are those for `first` and the indices above it. */
export class Choice {
  readonly index: Node;
  readonly first: bigint;
  readonly options: readonly Term[];

  constructor(index: Node, first: bigint, options: readonly Term[]) {
    this.index = index;
    this.first = first;
    this.options = options;
  }

  map(change: (option: Term) => Term): Choice {
    return new Choice(this.index, this.first, this.options.map(change));
  }
}

/** A list is a slice of an array. */
export type Term = Node | Cell | Part | RandomArray | readonly Term[] | Choice | State | Undecided;

export const termOf = (data: Data): Term =>
  typeof data === 'bigint' ? constant(data) : new State(data);

export const isNode = (term: Term): term is Node => 'op' in term;
export const isList = (term: Term): term is readonly Term[] => Array.isArray(term);

/** An error that a guard can make harmless, such as an index out of range (IEEE 1800, 18.5.13). */
export class GuardableError extends RunError {}

/** A random index that is out of range under an earlier round's values. It rules them out, and is no error. */
export class NoRoomError extends GuardableError {}
