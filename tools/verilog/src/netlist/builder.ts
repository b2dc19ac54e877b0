import type { Bit } from './module.js';

export type Pins = Record<string, readonly Bit[]>;

/** A cell while the netlist is being made. Its type, pins and parameters are Yosys's. */
export interface DraftCell {
  readonly type: string;
  readonly parameters: Readonly<Record<string, string | number>>;
  inputs: Pins;
  readonly outputs: Pins;
  /** Where in the source it comes from. */
  readonly src: string | undefined;
  /** The instance that synthesis must keep whole, if it is in one. */
  readonly partition: string;
  /** Only an instance of a chip's primitive has these. */
  readonly instance?: {
    readonly name: string;
    readonly attributes: Readonly<Record<string, string>>;
    readonly inouts: readonly string[];
  };
}

/** Hands out nets and collects cells. Logic that already exists is not made again. */
export class Builder {
  readonly cells: DraftCell[] = [];
  /** Given to each new cell. */
  src: string | undefined;
  partition = '';
  /** Yosys numbers nets from 2. */
  #nextNet = 2;
  readonly #made = new Map<string, readonly number[]>();

  get netCount(): number {
    return this.#nextNet;
  }

  /** Returns the first of a row of new nets. */
  reserve(width: number): number {
    return (this.#nextNet += width) - width;
  }

  nets(width: number): number[] {
    const first = this.reserve(width);
    return Array.from({ length: width }, (_, place) => first + place);
  }

  add(
    type: string,
    parameters: DraftCell['parameters'],
    inputs: Pins,
    outputs: Pins,
    instance?: DraftCell['instance'],
  ): void {
    this.cells.push({
      type,
      parameters,
      inputs,
      outputs,
      src: this.src,
      partition: this.partition,
      instance,
    });
  }

  /** A cell whose one output depends on nothing but its inputs and parameters. */
  pure(
    type: string,
    parameters: DraftCell['parameters'],
    inputs: Pins,
    width: number,
    output = 'Y',
  ): readonly number[] {
    const key = `${this.partition} ${type} ${width} ${Object.values(parameters).join()} ${Object.values(inputs).join(' ')}`;
    let nets = this.#made.get(key);
    if (!nets) {
      this.#made.set(key, (nets = this.nets(width)));
      this.add(type, parameters, inputs, { [output]: nets });
    }
    return nets;
  }

  unary(type: string, A: readonly Bit[], width: number): readonly number[] {
    return this.pure(type, { A_SIGNED: 0, A_WIDTH: A.length, Y_WIDTH: width }, { A }, width);
  }

  binary(
    type: string,
    A: readonly Bit[],
    B: readonly Bit[],
    width: number,
    aSigned = false,
    bSigned = aSigned,
  ): readonly number[] {
    const parameters = {
      A_SIGNED: Number(aSigned),
      B_SIGNED: Number(bSigned),
      A_WIDTH: A.length,
      B_WIDTH: B.length,
      Y_WIDTH: width,
    };
    return this.pure(type, parameters, { A, B }, width);
  }
}
