// Yosys is built with WebAssembly's newer exception instructions, which Node 20 lacks. This rewrites
// them as the older ones, which every Node from 20 on has. The module has one tag, whose payload is
// an i32, so that i32 can stand in for an `exnref`.

const op = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  try: 0x06,
  catch: 0x07,
  throw: 0x08,
  throwRef: 0x0a,
  end: 0x0b,
  br: 0x0c,
  brTable: 0x0e,
  catchAll: 0x19,
  selectTyped: 0x1c,
  tryTable: 0x1f,
  localGet: 0x20,
  localTee: 0x22,
  i32Const: 0x41,
  f32Const: 0x43,
  f64Const: 0x44,
  refNull: 0xd0,
  prefixed: 0xfc,
} as const;
const clause = { catch: 0, catchRef: 1, catchAll: 2, catchAllRef: 3 } as const;
const section = { custom: 0, type: 1, import: 2, function: 3, code: 10 } as const;
const i32 = 0x7f;

const isExceptionType = (type: number): boolean => type === 0x69 || type === 0x74;

/** How many LEB128 numbers follow each opcode, or `special` if it needs a closer look. */
const special = 3;
const operands = new Uint8Array(256);
operands.fill(1, 0x20, 0x27).fill(2, 0x28, 0x3f).fill(1, 0x3f, 0x43);
for (const code of [op.throw, op.br, 0x0d, 0x10, 0x12, 0xd2]) operands[code] = 1;
for (const code of [0x11, 0x13]) operands[code] = 2;
for (const name of ['block', 'loop', 'if', 'end', 'brTable', 'selectTyped'] as const) {
  operands[op[name]] = special;
}
for (const name of [
  'tryTable',
  'throwRef',
  'refNull',
  'f32Const',
  'f64Const',
  'prefixed',
] as const) {
  operands[op[name]] = special;
}
/** The same for the opcodes after the prefix 0xfc. */
const prefixedOperands = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

/** Copies a module from one buffer to another, with changes on the way. */
class Rewriter {
  readonly #input: Uint8Array;
  readonly #output: Uint8Array;
  readonly #parameterCounts: number[] = [];
  readonly #functionTypes: number[] = [];
  #at = 0;
  #written = 0;

  constructor(input: Uint8Array) {
    this.#input = input;
    this.#output = new Uint8Array(Math.ceil(input.length * 1.25) + 1024);
  }

  rewrite(): Uint8Array {
    this.#copy(8);
    while (this.#at < this.#input.length) {
      const id = this.#input[this.#at++] as number;
      const end = this.#read() + this.#at;
      // Names and debugging data are a third of the file, and nothing here needs them.
      if (id !== section.custom) {
        this.#put(id);
        this.#sized(() => this.#section(id, end));
      }
      this.#at = end;
    }
    return this.#output.subarray(0, this.#written);
  }

  #section(id: number, end: number): void {
    if (id !== section.type && id !== section.function && id !== section.code) {
      return this.#copy(end - this.#at);
    }
    const count = this.#pass();
    for (let index = 0; index < count; index++) {
      if (id === section.function) this.#functionTypes.push(this.#pass());
      else if (id === section.code) this.#function(index);
      else {
        this.#copy(1);
        this.#parameterCounts.push(this.#passTypes());
        this.#passTypes();
      }
    }
  }

  #function(index: number): void {
    const end = this.#read() + this.#at;
    this.#sized(() => {
      let locals = this.#parameterCounts[this.#functionTypes[index] ?? 0] ?? 0;
      const groups = this.#read();
      this.#write(groups + 1);
      for (let group = 0; group < groups; group++) {
        locals += this.#pass();
        this.#passType();
      }
      // One more local, to push a caught payload twice.
      this.#put(1, i32);
      this.#instructions(end, locals);
    });
  }

  #instructions(end: number, spareLocal: number): void {
    const [input, output] = [this.#input, this.#output];
    /** For each open block, where its catch clauses are in the input, if it has any. */
    const blocks: number[] = [];
    while (this.#at < end) {
      // This loop sees 40 MB, so it keeps its positions in locals.
      let at = this.#at;
      let written = this.#written;
      let code = input[at++] as number;
      for (
        let count = operands[code] as number;
        count !== special;
        count = operands[code] as number
      ) {
        output[written++] = code;
        while (count > 0) if ((output[written++] = input[at++] as number) < 0x80) count--;
        code = input[at++] as number;
      }
      this.#at = at;
      this.#written = written;
      this.#special(code, blocks, spareLocal);
    }
  }

  #special(code: number, blocks: number[], spareLocal: number): void {
    if (code === op.end) {
      const clauses = blocks.pop();
      if (clauses) this.#catches(clauses, spareLocal);
      this.#output[this.#written++] = code;
    } else if (code <= op.if || code === op.tryTable) {
      this.#output[this.#written++] = code === op.tryTable ? op.try : code;
      this.#passType();
      blocks.push(code === op.tryTable ? this.#skipClauses() : 0);
    } else if (code === op.throwRef) {
      this.#put(op.throw, 0);
    } else if (code === op.refNull && isExceptionType(this.#input[this.#at] as number)) {
      this.#at++;
      this.#put(op.i32Const, 0);
    } else {
      this.#output[this.#written++] = code;
      if (code === op.selectTyped) this.#passTypes();
      else if (code === op.f32Const || code === op.f64Const)
        this.#copy(code === op.f32Const ? 4 : 8);
      else {
        const first = this.#pass();
        const more =
          code === op.prefixed ? prefixedOperands[first] : code === op.brTable ? first + 1 : 0;
        for (let left = more ?? 0; left > 0; left--) this.#pass();
      }
    }
  }

  /** Returns where the clauses begin. */
  #skipClauses(): number {
    const start = this.#at;
    for (let left = this.#read(); left > 0; left--) {
      if (this.#read() <= clause.catchRef) this.#read();
      this.#read();
    }
    return start;
  }

  /** Each clause becomes a handler at the end of its block, which branches to the clause's label. */
  #catches(start: number, spareLocal: number): void {
    const resumeAt = this.#at;
    this.#at = start;
    for (let left = this.#read(); left > 0; left--) {
      const kind = this.#read();
      if (kind <= clause.catchRef) this.#read();
      if (kind === clause.catchAll) this.#put(op.catchAll);
      else this.#put(op.catch, 0);
      for (const code of kind === clause.catchRef ? [op.localTee, op.localGet] : []) {
        this.#put(code);
        this.#write(spareLocal);
      }
      this.#put(op.br);
      this.#write(this.#read() + 1);
    }
    this.#at = resumeAt;
  }

  /** Writes what `body` writes, after its size. The size is padded, since it is known only later. */
  #sized(body: () => void): void {
    const start = (this.#written += 5);
    body();
    const size = this.#written - start;
    for (let place = 0; place < 5; place++) {
      this.#output[start - 5 + place] = ((size >>> (7 * place)) & 0x7f) | (place < 4 ? 0x80 : 0);
    }
  }

  /** Copies a value type, or the number of a block's type. */
  #passType(): void {
    if (!isExceptionType(this.#input[this.#at] as number)) return void this.#pass();
    this.#at++;
    this.#output[this.#written++] = i32;
  }

  #passTypes(): number {
    const count = this.#pass();
    for (let left = count; left > 0; left--) this.#passType();
    return count;
  }

  /** Copies a number as it is written, and returns it. */
  #pass(): number {
    let from = this.#at;
    const value = this.#read();
    while (from < this.#at) this.#output[this.#written++] = this.#input[from++] as number;
    return value;
  }

  #read(): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.#input[this.#at++] as number;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  #write(value: number): void {
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) this.#output[this.#written++] = (rest & 0x7f) | 0x80;
    this.#output[this.#written++] = rest;
  }

  #put(first: number, second?: number): void {
    this.#output[this.#written++] = first;
    if (second !== undefined) this.#output[this.#written++] = second;
  }

  #copy(length: number): void {
    this.#output.set(this.#input.subarray(this.#at, (this.#at += length)), this.#written);
    this.#written += length;
  }
}

export function withLegacyExceptions(module: Uint8Array): Uint8Array {
  return new Rewriter(module).rewrite();
}
