// The solver's variables for a class's. They are made only for what a constraint reads, and only as
// wide as it reads: each field of a packed structure gets its own.
import {
  type Data,
  type DataType,
  isIntegral,
  type Located,
  membersOf,
  RunError,
  unpackedElementOf,
} from '@gatewright/verilog/evaluator';
import { maxVariables, maxWidth } from '../limits.js';
import { constant, type Node, variableAt } from '../node.js';
import type { Observe } from './observations.js';
import type { Request } from './request.js';
import { type Term, termOf, Undecided } from './terms.js';
import { any, type Bits, equal, less, rangeOf, sliceOf, unsignedBits } from './widths.js';

/** A variable of the class, or an argument of `std::randomize`. */
export interface Root {
  readonly id: string;
  readonly name: string;
  readonly type: DataType;
  readonly place: Located;
  /** Given for `randc`: what its cycle belongs to, and its name there. */
  readonly cycle?: { readonly ownerIn: (request: Request) => object; readonly name: string };
  /** Whether the element at these positions, such as `[2][0]`, is random or has a part that is. */
  readonly isRandom: (positions: string) => boolean;
  readonly read: (request: Request) => Data;
  readonly write: (request: Request, data: Data) => void;
}

/** A run of bits that is one variable to the solver, or a constant. */
export interface Piece extends Bits {
  readonly cell: Cell;
  readonly offset: number;
  readonly id: string;
  readonly node: Node;
}

/** A value that an earlier round has drawn. */
export interface Pin extends Omit<Piece, 'node'> {
  readonly value: bigint;
}

/** What one pass over the constraints has learnt for the next. All go by ids. */
export class Facts {
  /** Cells that are read in overlapping parts, and so must be one variable. */
  readonly whole = new Set<string>();
  /** Whether a dynamic array gets a new size, as it does if a constraint mentions its size. */
  readonly resized = new Map<string, boolean>();
  readonly bounds = new Map<string, readonly [bigint, bigint]>();
  /** Pieces that must be equal, and so share a variable. */
  readonly sameAs = new Map<string, string>();
}

const textOf = (positions: readonly number[]): string => positions.map((at) => `[${at}]`).join('');

/** An integral variable or element, or the size of an array. */
export class Cell {
  readonly pieces: Piece[] = [];
  readonly id: string;
  readonly root: Root;
  readonly positions: readonly number[];
  readonly type: Bits & Partial<DataType>;
  readonly isSize: boolean;
  readonly #variables: Variables;

  constructor(variables: Variables, root: Root, positions: readonly number[], type?: DataType) {
    this.#variables = variables;
    this.root = root;
    this.positions = positions;
    this.isSize = !type;
    this.type = type ?? unsignedBits(31);
    this.id = `${root.id}${textOf(positions)}${type ? '' : '.size'}`;
    const pins = variables.pins.get(this.id) ?? [];
    for (const { value, ...pin } of pins)
      this.pieces.push({ ...pin, cell: this, node: constant(value) });
    const isOne = variables.facts.whole.has(this.id) || type?.enumValues || (type && root.cycle);
    if (!isOne || pins.some(({ width }) => width === this.type.width)) return;
    const whole = this.#add(0, this.type);
    for (const pin of pins)
      variables.implied.push(equal(sliceOf(whole, pin.offset, pin), constant(pin.value)));
    if (type?.enumValues) {
      const values = membersOf(type).flatMap(({ value }) =>
        typeof value === 'bigint' ? [value] : [],
      );
      variables.implied.push(any(values.map((value) => equal(whole, constant(value)))));
    }
  }

  get name(): string {
    return this.root.name + textOf(this.positions);
  }

  read(offset = 0, bits: Bits = this.type): Node {
    const end = offset + bits.width;
    this.#variables.reads?.add(this);
    const around = this.pieces.find(
      (piece) => piece.offset <= offset && end <= piece.offset + piece.width,
    );
    if (around) return sliceOf(around.node, offset - around.offset, bits);
    if (this.pieces.some((piece) => piece.offset < end && offset < piece.offset + piece.width)) {
      this.#variables.facts.whole.add(this.id);
      this.#variables.isStale = true;
    }
    return this.#add(offset, bits);
  }

  #add(offset: number, { width, signed }: Bits): Node {
    if (width > maxWidth)
      throw new RunError(
        `a constrained variable may have ${maxWidth} bits, and ${this.name} has more`,
        this.root.place,
      );
    const id = `${this.id}:${offset}:${width}:${String(signed)}`;
    const piece = {
      cell: this,
      offset,
      width,
      signed,
      id,
      node: this.#variables.nodeFor(id, { width, signed }),
    };
    this.pieces.push(piece);
    this.#variables.pieces.push(piece);
    return piece.node;
  }
}

/** A random array. Its elements are made when they are first read. */
export class RandomArray {
  readonly elements = new Map<number, Term>();
  readonly id: string;
  readonly element: DataType;
  /** Undefined until a round has drawn it. */
  readonly length: number | undefined;
  /** Whether an earlier round has drawn the length. */
  readonly isResized: boolean;
  readonly #variables: Variables;
  readonly #root: Root;
  readonly #positions: readonly number[];
  #size: Cell | undefined;

  constructor(variables: Variables, root: Root, positions: readonly number[], type: DataType) {
    this.#variables = variables;
    this.#root = root;
    this.#positions = positions;
    this.id = root.id + textOf(positions);
    this.element = unpackedElementOf(type) as DataType;
    const [pin] = variables.pins.get(`${this.id}.size`) ?? [];
    this.isResized = pin !== undefined;
    if (type.range) this.length = Math.abs(type.range.left - type.range.right) + 1;
    else if (pin) this.length = Number(pin.value);
    else if (variables.facts.resized.get(this.id) === false) {
      variables.unchanged.add(this);
      this.length = Number(variables.observe(`${this.id}.size`, lengthReader(root, positions)));
    } else {
      const most = type.collection?.maxSize;
      this.#size = new Cell(variables, root, positions);
      variables.unsized.set(this, this.#size);
      if (most) variables.implied.push(less(this.#size.read(), constant(BigInt(most + 1))));
    }
  }

  /** What stands for anything that needs the size. */
  get undecided(): Undecided {
    return new Undecided(this.#size ? [this.#size.read()] : []);
  }

  /** `size()`, outside a `foreach` over this array: it asks for a new size. */
  size(): Term {
    const { facts, unchanged } = this.#variables;
    if (unchanged.has(this)) this.#variables.isStale = true;
    if (this.#size || unchanged.has(this)) facts.resized.set(this.id, true);
    return this.#size ?? constant(BigInt(this.length ?? 0));
  }

  at(position: number): Term {
    if (this.length === undefined) return this.undecided;
    let element = this.elements.get(position);
    if (!element) {
      element = this.#variables.termAt(this.#root, [...this.#positions, position], this.element);
      this.elements.set(position, element);
    }
    return element;
  }
}

/** Undefined where the array has grown past what it held. */
function dataAt(data: Data | undefined, positions: readonly number[]): Data | undefined {
  let found = data;
  for (const at of positions) found = (found as Data[] | undefined)?.[at];
  return found;
}

// Probes are kept with the plans, so they are made here, where they hold on to nothing else.
function lengthReader({ read }: Root, positions: readonly number[]): (request: Request) => Data {
  return (request) => (dataAt(read(request), positions) as Data[] | undefined)?.length ?? 0;
}

function elementReader(
  { read, place }: Root,
  positions: readonly number[],
  type: DataType,
): (request: Request) => Data {
  return (request) => dataAt(read(request), positions) ?? request.evaluator.defaultOf(type, place);
}

/** The variables of one pass. */
export class Variables {
  readonly facts: Facts;
  readonly pins: ReadonlyMap<string, readonly Pin[]>;
  readonly observe: Observe<Request>;
  readonly roots = new Map<string, { root: Root; term?: Term }>();
  readonly pieces: Piece[] = [];
  /** What the types ask for, such as that an enum has one of its values. */
  readonly implied: Node[] = [];
  /** The dynamic arrays whose size is not known, and those that keep the size that they have. */
  readonly unsized = new Map<RandomArray, Cell>();
  readonly unchanged = new Set<RandomArray>();
  /** Free variables that stand in for what a later round will know, with what each waits for. */
  readonly standIns = new Map<Node, readonly Node[]>();
  /** What is read by the constraints on arrays that have no size yet. */
  readonly readWithUnsized = new Set<Cell>();
  /** Whether the facts have changed, so that this pass must be made again. */
  isStale = false;
  /** Collects for the innermost `watching`. */
  reads: Set<Cell> | undefined;
  slots = 0;
  readonly #shared = new Map<string, Node>();

  constructor(facts: Facts, pins: Variables['pins'], observe: Observe<Request>) {
    this.facts = facts;
    this.pins = pins;
    this.observe = observe;
  }

  readonly allocate = (lo: bigint, hi: bigint): Node => {
    if (this.slots === maxVariables)
      throw new RunError(
        `constraints may have ${maxVariables.toLocaleString('en-US')} variables`,
        this.pieces.at(-1)?.cell.root.place,
      );
    return variableAt(this.slots++, lo, hi);
  };

  get hasCycles(): boolean {
    return [...this.roots.values()].some(({ root }) => root.cycle);
  }

  /** Runs an action, and also returns the cells that it read. Calls may nest. */
  watching<Result>(action: () => Result): [Result, ReadonlySet<Cell>] {
    const [outer, own] = [this.reads, new Set<Cell>()];
    this.reads = own;
    try {
      return [action(), own];
    } finally {
      this.reads = outer;
      for (const cell of own) outer?.add(cell);
    }
  }

  nodeFor(pieceId: string, bits: Bits): Node {
    const id = this.facts.sameAs.get(pieceId) ?? pieceId;
    const [lo, hi] = this.facts.bounds.get(id) ?? rangeOf(bits);
    const node = this.#shared.get(id) ?? (lo === hi ? constant(lo) : this.allocate(lo, hi));
    this.#shared.set(id, node);
    return node;
  }

  standIn({ awaited }: Undecided, bits: Bits): Node {
    const node = this.allocate(...rangeOf(bits));
    this.standIns.set(node, awaited);
    return node;
  }

  /** Undefined unless the variable is random. */
  termOf(id: string): Term | undefined {
    const entry = this.roots.get(id);
    return entry && (entry.term ??= this.termAt(entry.root, [], entry.root.type));
  }

  termAt(root: Root, positions: readonly number[], type: DataType): Term {
    const text = textOf(positions);
    if (root.isRandom(text) && isIntegral(type)) return new Cell(this, root, positions, type);
    if (root.isRandom(text) && unpackedElementOf(type))
      return new RandomArray(this, root, positions, type);
    return termOf(this.observe(root.id + text, elementReader(root, positions, type)));
  }
}
