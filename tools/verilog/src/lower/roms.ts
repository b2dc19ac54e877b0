import type { Builder } from '../netlist/builder.js';
import { bitsOf, type Constant, fromBits, twoState, type Vector } from '../values/vector.js';
import type { Memory } from './variable.js';

/** A port that reads at once. Synthesis finds the register after it by itself. */
export function readPort(builder: Builder, { name, width }: Memory, address: Vector): Vector {
  const parameters = {
    MEMID: `\\${name}`,
    ABITS: address.width,
    WIDTH: width,
    CLK_ENABLE: 0,
    CLK_POLARITY: 0,
    TRANSPARENT: 0,
  };
  const inputs = { ADDR: bitsOf(address), CLK: ['x'], EN: ['x'] } as const;
  return fromBits(builder.pure('$memrd', parameters, inputs, width, 'DATA'));
}

/** Constant tables, such as a long `case` or a parameter's array, as memories. */
export class Roms {
  readonly tables = new Map<string, { memory: Memory; words: readonly Constant[] }>();
  readonly #builder: Builder;
  readonly #simulates: boolean;

  constructor(builder: Builder, simulates: boolean) {
    this.#builder = builder;
    this.#simulates = simulates;
  }

  read(given: readonly Constant[], address: Vector): Vector {
    // A word with no initial value would start at random, where an X must read as 0.
    const words = this.#simulates ? (given.map(twoState) as Constant[]) : given;
    const width = words[0]?.width ?? 0;
    const key = `${this.#builder.partition} ${width} ${words.map(({ value, unknown }) => `${value}/${unknown}`).join()}`;
    let table = this.tables.get(key);
    if (!table) {
      const memory = {
        name: `$table${this.tables.size}`,
        width,
        size: words.length,
        firstAddress: 0,
      };
      this.tables.set(key, (table = { memory, words }));
    }
    return readPort(this.#builder, table.memory, address);
  }
}
