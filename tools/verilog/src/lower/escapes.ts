// `break`, `continue`, `return` and `disable`. Each sets a flag of the construct that it leaves.
// Where that depends on the circuit, what follows runs in a branch in which no flag is set.
import type { Bit } from '../netlist/module.js';
import type { Located, ValueSymbol } from '../tree/nodes.js';
import { bitType } from '../tree/types.js';
import { refuse } from '../tree/walk.js';
import { bitAt, fromBit } from '../values/vector.js';
import type { Run } from './run.js';
import { Variable } from './variable.js';

export interface Target {
  /** A named block or a subroutine goes by the address of its symbol. */
  readonly name: 'loop' | 'round' | number;
  readonly depth: number;
  /** It is set where it has been assigned. Most constructs are never left, and get none. */
  flag: Variable | undefined;
}

export function within(run: Run, name: Target['name'], body: () => void): void {
  run.targets.push({ name, depth: run.state.depth, flag: undefined });
  body();
  run.targets.pop();
}

export function escape(run: Run, name: Target['name'], node: Located): void {
  const target = run.targets.findLast((candidate) => candidate.name === name);
  if (!target) refuse('disable of a block that is not around it', node);
  target.flag ??= new Variable({ name: '' } as ValueSymbol, '', bitType, target.depth);
  run.state.write(target.flag, 0, fromBit('1'), undefined, false);
}

function isSet({ ownSlots }: Variable): Bit {
  const assigned = ownSlots?.[0]?.content?.assigned;
  return assigned === undefined ? '0' : assigned === true ? '1' : bitAt(assigned, 0);
}

/** The branches in which the rest of a sequence or a loop runs. They end together, with `close`. */
export class Guards {
  readonly #run: Run;
  readonly #skips: Bit[] = [];

  constructor(run: Run) {
    this.#run = run;
  }

  get count(): number {
    return this.#skips.length;
  }

  /** Runs the rest only where `skip` is 0. Returns false if that is nowhere. */
  skipIf(skip: Bit): boolean {
    if (skip === '0' || skip === '1') return skip === '0';
    this.#run.state.enter(() => this.#run.logic.notBit(skip));
    this.#skips.push(skip);
    return true;
  }

  /** Runs the rest only where nothing has been left. Returns false if that is nowhere. */
  skipIfEscaped(): boolean {
    const { targets, logic, state } = this.#run;
    if (!targets.some(({ flag }) => flag)) return true;
    const flags = targets.flatMap(({ flag }) => (flag && isSet(flag) !== '0' ? [flag] : []));
    if (!this.skipIf(logic.reduce('or', flags.map(isSet)))) return false;
    for (const flag of flags) state.unassign(flag);
    return true;
  }

  close(): void {
    const { state } = this.#run;
    for (let skip = this.#skips.pop(); skip !== undefined; skip = this.#skips.pop())
      state.joinTwo(skip, new Map(), state.leave());
  }
}
