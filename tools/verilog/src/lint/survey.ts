import type { Entry, Tree } from '../tree/tree.js';
import { addressOf, placeOf } from '../tree/walk.js';
import { type Accesses, accessesOf } from './accesses.js';
import { codeOf, portsOf, visibleEntries } from './code.js';

/** What all the checks need to know of a design. Signals go by their addresses. */
export class Survey {
  readonly tree: Tree;
  readonly entries: readonly Entry[];
  readonly read = new Set<number>();
  readonly written = new Set<number>();
  /** Those that may change after the start: inputs, and what any but initial code writes. */
  readonly changing = new Set<number>();
  /** Ports and what is assigned with `<=`, which are hardware whatever their type. */
  readonly portsAndRegisters = new Set<number>();
  readonly loopCounters = new Set<number>();
  /** The place of each declaration, and of each use by code that can run. */
  readonly mentions = new Set<string | undefined>();

  constructor(tree: Tree) {
    this.tree = tree;
    this.entries = visibleEntries(tree);
    for (const entry of this.entries) this.#add(entry);
  }

  #add(entry: Entry): void {
    const { symbol } = entry;
    const code = codeOf(entry);
    this.mentions.add(placeOf(symbol));
    const isInitial = symbol.kind === 'ProceduralBlock' && symbol.procedureKind === 'Initial';
    this.#note(accessesOf(this.tree, code), isInitial);
    if (symbol.kind === 'Port' && symbol.internalSymbol) {
      this.portsAndRegisters.add(addressOf(symbol.internalSymbol));
      if (symbol.direction !== 'Out') this.changing.add(addressOf(symbol.internalSymbol));
    }
    if (symbol.kind === 'Instance') {
      const bothWays = portsOf(symbol).flatMap(({ port, expr }) =>
        expr && (port.direction === 'InOut' || port.direction === 'Ref') ? [expr] : [],
      );
      this.#note(accessesOf(this.tree, bothWays, true));
    }
    if (symbol.kind === 'NetAlias') this.#note(accessesOf(this.tree, symbol.netReferences, true));
    if (code.length === 0) return;
    if (symbol.kind === 'Net') this.changing.add(symbol.addr);
    if (symbol.kind === 'Net' || symbol.kind === 'Variable') this.written.add(symbol.addr);
    if (symbol.kind === 'Port') this.written.add(addressOf(symbol.internalSymbol ?? ''));
  }

  #note({ reads, writes, counters }: Accesses, isInitial = false): void {
    for (const { address } of reads) this.read.add(address);
    for (const { address, isBlocking } of writes) {
      this.written.add(address);
      if (!isInitial) this.changing.add(address);
      if (!isBlocking) this.portsAndRegisters.add(address);
    }
    for (const address of counters) this.loopCounters.add(address);
    for (const { node } of [...reads, ...writes]) this.mentions.add(placeOf(node));
  }
}
