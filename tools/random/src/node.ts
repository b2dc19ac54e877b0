export type Operator =
  | 'sum'
  | 'mul'
  | 'div'
  | 'rem'
  | 'and'
  | 'or'
  | 'xor'
  | 'shl'
  | 'shr'
  | 'eq'
  | 'lt'
  | 'not'
  | 'all'
  | 'any'
  | 'unique'
  | 'if';

/** An expression over unbounded integers, in which 0 is false. It stays from `lo` to `hi`. */
export interface Node {
  readonly op: Operator | 'constant' | 'variable';
  readonly args: readonly Node[];
  readonly lo: bigint;
  readonly hi: bigint;
  /** A variable's place among the values. */
  readonly slot: number;
  /** The longest chain of operations below it, itself included. */
  readonly depth: number;
}

export type Interval = Pick<Node, 'lo' | 'hi'>;

/** A value is a number where its variable's whole range fits one, and otherwise a bigint. */
export type Values = (number | bigint)[];

export function constant(value: bigint): Node {
  return { op: 'constant', args: [], lo: value, hi: value, slot: -1, depth: 0 };
}

export function variableAt(slot: number, lo: bigint, hi: bigint): Node {
  return { op: 'variable', args: [], lo, hi, slot, depth: 0 };
}

export function isConstant({ op }: Node): boolean {
  return op === 'constant';
}

export function isTrue({ lo, hi }: Interval): boolean {
  return lo > 0n || hi < 0n;
}

export function isFalse({ lo, hi }: Interval): boolean {
  return lo === 0n && hi === 0n;
}

/** Whether a double holds every value of the range exactly. */
export function isSafe({ lo, hi }: Interval): boolean {
  return lo >= -Number.MAX_SAFE_INTEGER && hi <= Number.MAX_SAFE_INTEGER;
}

/** A node's value in the form that `Values` holds. */
export function asStored(node: Node, value: bigint): number | bigint {
  return isSafe(node) ? Number(value) : value;
}

export function bitLength(value: bigint): number {
  return value > 0n ? value.toString(2).length : 0;
}

/** The bits of a two's complement number that holds every value of the node. */
export function signedWidth({ lo, hi }: Interval): number {
  return 1 + Math.max(bitLength(hi), bitLength(~lo));
}

/** Makes a walk that visits a node after its arguments, and only once, even across roots. */
export function bottomUp<Result>(
  visit: (node: Node, args: Result[]) => Result,
): (root: Node) => Result {
  const done = new Map<Node, Result>();
  const fold = (node: Node): Result => {
    if (!done.has(node)) {
      const args: Result[] = [];
      for (const arg of node.args) args.push(fold(arg));
      done.set(node, visit(node, args));
    }
    return done.get(node) as Result;
  };
  return fold;
}

export function variablesOf(root: Node): Node[] {
  const variables: Node[] = [];
  bottomUp((node) => node.op === 'variable' && variables.push(node))(root);
  return variables;
}

/** The parts that must all hold for a node to hold. */
export function conjunctsOf(node: Node): Node[] {
  const conjuncts: Node[] = [];
  const collect = (part: Node): void => {
    if (part.op === 'all') for (const arg of part.args) collect(arg);
    else if (!isTrue(part)) conjuncts.push(part);
  };
  collect(node);
  return conjuncts;
}
