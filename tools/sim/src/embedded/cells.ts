import type { Bit, Cell } from '@gatewright/yosys';
import type { Expression, Expressions } from './expression.js';
import type { Vector, Vectors } from './vectors.js';

export interface CellContext {
  /** The builders of words and of vectors; see `Circuit`. */
  readonly x: Expressions;
  readonly v: Vectors;
  readonly cell: Cell;
  /** The width of the output. */
  readonly width: number;
  readonly read: (bits: readonly Bit[]) => Vector;
}

type Lowering = (context: CellContext) => Vector;

export function pin(cell: Cell, name: string): readonly Bit[] {
  return cell.connections[name] ?? [];
}

export function numberParameter(cell: Cell, name: string): number {
  return Number.parseInt(cell.parameters[name] ?? '0', 2);
}

/** The number that the constant ones among some bits make. */
export function constantValue(bits: readonly Bit[]): number {
  return bits.reduce<number>((sum, bit, index) => sum + (bit === '1' ? 2 ** index : 0), 0);
}

function isSigned(cell: Cell, name: 'A' | 'B'): boolean {
  return numberParameter(cell, `${name}_SIGNED`) !== 0;
}

function input({ cell, read }: CellContext, name: string): Vector {
  return read(pin(cell, name));
}

function extendedA(context: CellContext, width = context.width): Vector {
  return context.v.resize(input(context, 'A'), width, isSigned(context.cell, 'A'));
}

/** Both operands at one width. As in Verilog, an operation is signed only if both are. */
function operands(context: CellContext, width: number): [Vector, Vector, boolean] {
  const signed = isSigned(context.cell, 'A') && isSigned(context.cell, 'B');
  const extend = (name: string): Vector => context.v.resize(input(context, name), width, signed);
  return [extend('A'), extend('B'), signed];
}

function widestInput({ cell }: CellContext): number {
  return Math.max(pin(cell, 'A').length, pin(cell, 'B').length);
}

function binary(operate: (v: Vectors, a: Vector, b: Vector) => Vector): Lowering {
  return (context) => {
    const [a, b] = operands(context, context.width);
    return operate(context.v, a, b);
  };
}

function flag(compute: (context: CellContext, a: Vector) => Expression): Lowering {
  return (context) => context.v.fromWord(context.width, compute(context, input(context, 'A')));
}

function comparison(relation: 'equal' | 'less' | 'greater', negated = false): Lowering {
  return flag((context) => {
    const { x, v, cell } = context;
    // No two-state value compares with X or Z, except that `!==` holds.
    const unknown = [...pin(cell, 'A'), ...pin(cell, 'B')].some(
      (bit) => bit === 'x' || bit === 'z',
    );
    if (unknown && relation === 'equal') return cell.type === '$nex' ? x.one : x.zero;
    const [a, b, signed] = operands(context, widestInput(context));
    const [first, second] = relation === 'greater' ? [b, a] : [a, b];
    const holds = relation === 'equal' ? v.equal(a, b) : v.less(first, second, signed);
    return negated ? x.not(holds) : holds;
  });
}

function division(result: 'quotient' | 'remainder'): Lowering {
  return (context) => {
    const { x, v, width } = context;
    const [a, b, signed] = operands(context, Math.max(width, widestInput(context)));
    const [signA, signB] = signed ? [v.sign(a), v.sign(b)] : [x.zero, x.zero];
    const magnitude = v.divide(v.negateIf(signA, a), v.negateIf(signB, b))[result];
    const sign = result === 'quotient' ? x.binary('xor', signA, signB) : signA;
    const value = v.resize(v.negateIf(sign, magnitude), width);
    return v.select(v.nonZero(b), value, v.constant(width, 0n));
  };
}

const power: Lowering = (context) => {
  const { x, v, cell, width } = context;
  const base = extendedA(context, Math.max(width, pin(cell, 'A').length));
  const exponent = input(context, 'B');
  const one = v.constant(base.width, 1n);
  let result = one;
  for (let index = 0, square = base; index < exponent.width; index++) {
    result = v.select(v.bit(exponent, index), v.multiply(result, square), result);
    square = v.multiply(square, square);
  }
  if (isSigned(cell, 'B')) {
    // A negative power is 0 unless the base is 1 or -1, for which the loop is right already.
    const isMinusOne = isSigned(cell, 'A') ? x.not(v.nonZero(v.not(base))) : x.zero;
    const isUnit = x.binary('or', v.equal(base, one), isMinusOne);
    const vanishes = x.binary('and', v.sign(exponent), x.not(isUnit));
    result = v.select(vanishes, v.constant(base.width, 0n), result);
  }
  return v.resize(result, width);
};

const shiftLeft: Lowering = (context) =>
  context.v.shift('left', extendedA(context), input(context, 'B'));

const shiftRight: Lowering = (context) => {
  const { x, v, cell, width } = context;
  const a = extendedA(context, Math.max(width, pin(cell, 'A').length));
  const amount = input(context, 'B');
  // Inverting before and after turns the zeros that shift in into copies of the sign.
  const sign = cell.type === '$sshr' && isSigned(cell, 'A') ? v.sign(a) : x.zero;
  const invert = (value: Vector): Vector => v.select(sign, v.not(value), value);
  const right = invert(v.shift('right', invert(a), amount));
  if (!cell.type.startsWith('$shift') || !isSigned(cell, 'B')) return v.resize(right, width);
  const left = v.shift('left', a, v.negateIf(x.one, amount));
  return v.resize(v.select(v.sign(amount), left, right), width);
};

const multiplexer: Lowering = (context) => {
  const { v, cell, width, read } = context;
  // Where several selects are set, the earliest `case` item wins. Yosys puts it last.
  return pin(cell, 'S').reduce<Vector>(
    (otherwise, select, index) => {
      const choice = read(pin(cell, 'B').slice(index * width, (index + 1) * width));
      return v.select(v.word(read([select]), 0), choice, otherwise);
    },
    input(context, 'A'),
  );
};

const not: Lowering = (context) => context.v.not(extendedA(context));
const and = binary((v, a, b) => v.bitwise('and', a, b));
const or = binary((v, a, b) => v.bitwise('or', a, b));
const xor = binary((v, a, b) => v.bitwise('xor', a, b));
const anyBit = flag(({ v }, a) => v.nonZero(a));

function logical(op: 'and' | 'or'): Lowering {
  return flag((context, a) =>
    context.x.binary(op, context.v.nonZero(a), context.v.nonZero(input(context, 'B'))),
  );
}

/** Every combinational cell that Yosys makes from Verilog, and the gates it splits them into. */
export const combinationalCells: Readonly<Record<string, Lowering | undefined>> = {
  $pos: extendedA,
  $neg: (context) => context.v.negateIf(context.x.one, extendedA(context)),
  $not: not,
  $and: and,
  $or: or,
  $xor: xor,
  $xnor: binary((v, a, b) => v.not(v.bitwise('xor', a, b))),
  $reduce_and: flag(({ v }, a) => v.equal(a, v.constant(a.width, -1n))),
  $reduce_or: anyBit,
  $reduce_bool: anyBit,
  $reduce_xor: flag(({ x }, a) => x.parity(x.reduce('xor', a.words))),
  $reduce_xnor: flag(({ x }, a) => x.not(x.parity(x.reduce('xor', a.words)))),
  $logic_not: flag(({ x, v }, a) => x.not(v.nonZero(a))),
  $logic_and: logical('and'),
  $logic_or: logical('or'),
  $eq: comparison('equal'),
  $eqx: comparison('equal'),
  $ne: comparison('equal', true),
  $nex: comparison('equal', true),
  $lt: comparison('less'),
  $ge: comparison('less', true),
  $gt: comparison('greater'),
  $le: comparison('greater', true),
  $add: binary((v, a, b) => v.add(a, b)),
  $sub: binary((v, a, b) => v.subtract(a, b)),
  $mul: binary((v, a, b) => v.multiply(a, b)),
  $div: division('quotient'),
  $mod: division('remainder'),
  $pow: power,
  $shl: shiftLeft,
  $sshl: shiftLeft,
  $shr: shiftRight,
  $sshr: shiftRight,
  $shift: shiftRight,
  $shiftx: shiftRight,
  $mux: multiplexer,
  $pmux: multiplexer,
  $_NOT_: not,
  $_AND_: and,
  $_OR_: or,
  $_XOR_: xor,
  $_MUX_: multiplexer,
};
