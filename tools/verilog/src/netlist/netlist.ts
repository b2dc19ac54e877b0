import type { FileStamps } from '@gatewright/yosys';
import type { SourceLocation } from '../source/locations.js';
import type { Piece } from '../tree/format.js';
import type { Bit, NetlistModule } from './module.js';

/**
 * What a netlist is for. It decides which macros are defined, what becomes of assertions and
 * messages, and how a register with several edges is written. The logic is the same for all.
 */
export type Purpose = 'simulation' | 'synthesis' | 'formal' | 'lint';

export interface Trigger {
  readonly bit: Bit;
  readonly rising: boolean;
  /** A reset that is asserted from the start counts as an edge; a clock's first level does not. */
  readonly role: 'clock' | 'reset';
}

/** `assertion` covers `$error` too; `finish` covers `$stop`. */
export type StopKind = 'finish' | 'fatal' | 'assertion';

/** Something that the design says or claims, beside what it computes. */
export interface Effect {
  /** A simulation has the first four kinds, and a proof the others. */
  readonly kind: 'print' | StopKind | 'assert' | 'assume' | 'cover';
  /** At these edges; once, at the start; or whenever the design has come to rest. */
  readonly when: readonly Trigger[] | 'initial' | 'always';
  /** Whether the statement is reached. */
  readonly enable: Bit;
  readonly format: readonly Piece[];
  /** The values of the format's fields, the first lowest. Of a claim, whether it holds. */
  readonly values: readonly Bit[];
  readonly location: SourceLocation | undefined;
}

/** `q <= #1 d`, which is harmless as long as the clock is slow enough. */
export interface ToleratedDelay {
  readonly picoseconds: number;
  readonly location: SourceLocation | undefined;
}

/** The initial value of `count` entries of a memory from `first` on, in hexadecimal. */
export interface MemoryFill {
  readonly first: number;
  readonly count: number;
  readonly value: string;
  /** The bits that have no initial value, if there are any. */
  readonly unknown?: string;
}

/** Something that is legal, and likely a mistake. */
export interface Note {
  readonly rule:
    'latch' | 'undriven' | 'multiple-drivers' | 'combinational-loop' | 'incomplete-sensitivity';
  readonly message: string;
  readonly location: SourceLocation | undefined;
}

/** A design as one flat module of word-wide cells. It survives JSON. */
export interface Netlist {
  readonly module: NetlistModule;
  readonly memoryFills: Readonly<Record<string, readonly MemoryFill[] | undefined>>;
  readonly effects: readonly Effect[];
  readonly delays: readonly ToleratedDelay[];
  readonly notes: readonly Note[];
  /** Those of the top module that are numbers, local ones too. */
  readonly parameters: Readonly<Record<string, number | undefined>>;
  readonly stamps: FileStamps;
}
