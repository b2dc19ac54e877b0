import type { Entry, Tree } from '../tree/tree.js';
import { addressOf } from '../tree/walk.js';
import { type Accesses, accessesOf } from './accesses.js';
import { codeOf, portsOf, visibleEntries } from './code.js';

/** What all the checks need to know of a design. Signals go by their addresses. */
export class Survey {
  readonly tree: Tree;
  readonly entries: readonly Entry[];
  readonly read = new Set<number>();
  readonly written = new Set<number>();
  readonly loopCounters = new Set<number>();
  /** `file:line:name` for each declaration of a signal, and each use by code that can run. */
  readonly mentions = new Set<string>();

  constructor(tree: Tree) {
    this.tree = tree;
    this.entries = visibleEntries(tree);
    for (const entry of this.entries) this.#add(entry);
  }

  #add(entry: Entry): void {
    const { symbol } = entry;
    const code = codeOf(entry);
    this.mentions.add(`${symbol.source_file}:${symbol.source_line}:${symbol.name}`);
    this.#note(accessesOf(this.tree, code));
    if (symbol.kind === 'Instance') {
      const bothWays = portsOf(symbol).flatMap(({ port, expr }) =>
        expr && (port.direction === 'InOut' || port.direction === 'Ref') ? [expr] : [],
      );
      this.#note(accessesOf(this.tree, bothWays, true));
    }
    if (symbol.kind === 'NetAlias') this.#note(accessesOf(this.tree, symbol.netReferences, true));
    if (code.length === 0) return;
    if (symbol.kind === 'Net' || symbol.kind === 'Variable') this.written.add(symbol.addr);
    if (symbol.kind === 'Port') this.written.add(addressOf(symbol.internalSymbol ?? ''));
  }

  #note({ reads, writes, counters }: Accesses): void {
    for (const { address } of reads) this.read.add(address);
    for (const { address } of writes) this.written.add(address);
    for (const address of counters) this.loopCounters.add(address);
    for (const { address, node } of [...reads, ...writes]) {
      const name = this.tree.find(address)?.symbol.name;
      this.mentions.add(`${node.source_file_start}:${node.source_line_start}:${name}`);
    }
  }
}
