// Blocks on one clock edge run in any order. If one assigns with `=` what another reads, the order shows.
import { basename } from 'node:path';
import { innermost } from '../lower/blocks.js';
import type { Expression, ProceduralBlock, SignalEvent } from '../tree/nodes.js';
import { ancestorOf, type Entry } from '../tree/tree.js';
import { addressOf, locate, nameOf } from '../tree/walk.js';
import {
  type Access,
  type Accesses,
  accessesOf,
  isReference,
  overlap,
  signalAddress,
} from './accesses.js';
import { asWritten, type Code, codeOf, portsOf, shapeIfAny } from './code.js';
import type { Report } from './rules.js';
import type { Survey } from './survey.js';

interface Clocked extends Accesses {
  readonly symbol: ProceduralBlock;
  readonly events: readonly SignalEvent[];
}

/** Code that reads a signal: a clocked block, or logic that passes it on at once to `feeds`. */
interface Reader {
  readonly access: Access;
  readonly block?: Clocked;
  readonly feeds?: readonly Access[];
}

function elementOf({ span }: Access): bigint | undefined {
  return span && span[0] === span[1] ? span[0] : undefined;
}

class Dataflow {
  readonly blocks: Clocked[] = [];
  readonly #survey: Survey;
  /** By signal, and again by element, since a generate loop may give each its own block. */
  readonly #readers = new Map<string, Reader[]>();
  /** For a signal that is only another's name, as a clock is in each module, that other. */
  readonly #sources = new Map<number, Expression>();

  constructor(survey: Survey) {
    this.#survey = survey;
    for (const entry of survey.entries) this.#add(entry);
  }

  /** Another block on the writer's edge that sees the write, directly or through logic. */
  rivalOf(writer: Clocked, write: Access): Clocked | undefined {
    const edges = this.#edgesOf(writer);
    const seen = new Set([write]);
    for (const changed of seen) {
      for (const { block, feeds = [] } of this.#readersOf(changed)) {
        for (const fed of feeds) seen.add(fed);
        if (block && block !== writer && this.#edgesOf(block).some((edge) => edges.includes(edge)))
          return block;
      }
    }
    return undefined;
  }

  /** A signal that the block also reads is its reset, which blocks on different clocks may share. */
  #edgesOf({ events, reads }: Clocked): string[] {
    const isRead = ({ expr }: SignalEvent): boolean =>
      accessesOf(this.#survey.tree, [expr]).reads.some((signal) =>
        reads.some(({ address }) => address === signal.address),
      );
    const clocks = events.length > 1 ? events.filter((event) => !isRead(event)) : events;
    return clocks.flatMap(({ edge, expr }) => {
      const edges = edge === 'PosEdge' || edge === 'NegEdge' ? [edge] : ['PosEdge', 'NegEdge'];
      return edges.map((each) => `${each} ${this.#originOf(expr)}`);
    });
  }

  #originOf(start: Expression): string {
    const { tree } = this.#survey;
    const chain = new Set([asWritten(start)]);
    for (const node of chain) {
      const source = isReference(node) && this.#sources.get(signalAddress(tree, node.symbol));
      if (source) chain.add(source);
    }
    const { reads } = accessesOf(tree, [...chain].slice(-1));
    return reads.map(({ address, span }) => `${address} ${span?.join() ?? ''}`).join();
  }

  #add(entry: Entry): void {
    const { symbol } = entry;
    const { tree } = this.#survey;
    if (symbol.kind === 'ProceduralBlock') this.#addBlock(symbol);
    if (symbol.kind === 'PrimitiveInstance') this.#addLogic(accessesOf(tree, codeOf(entry)));
    if (symbol.kind === 'ContinuousAssign')
      this.#connect(symbol.assignment.left, symbol.assignment.right);
    if (symbol.kind === 'Net' && symbol.initializer) {
      this.#connect(
        { kind: 'NamedValue', type: symbol.type, symbol: String(symbol.addr) },
        symbol.initializer,
      );
    }
    for (const { port, expr } of symbol.kind === 'Instance' ? portsOf(symbol) : []) {
      if (!expr || !port.internalSymbol) continue;
      const inside = { kind: 'NamedValue', type: port.type, symbol: port.internalSymbol } as const;
      if (expr.kind === 'Assignment') this.#connect(expr.left, inside);
      else this.#connect(inside, expr);
    }
  }

  #connect(left: Expression, right: Expression): void {
    const { tree } = this.#survey;
    const assignment: Code = {
      kind: 'Assignment',
      type: left.type,
      left,
      right,
      isNonBlocking: false,
    };
    this.#addLogic(accessesOf(tree, [assignment]));
    const source = asWritten(right);
    if (isReference(left) && (isReference(source) || source.kind === 'ElementSelect'))
      this.#sources.set(signalAddress(tree, left.symbol), source);
  }

  #addBlock(symbol: ProceduralBlock): void {
    const shape = shapeIfAny(symbol);
    if (!shape || shape.activation === 'once') return;
    // A concurrent assertion sees the values from before the edge, in any order.
    if (innermost(shape.body).kind === 'ConcurrentAssertion') return;
    const accesses = accessesOf(this.#survey.tree, [shape.body]);
    if (shape.activation === 'continuous') return this.#addLogic(accesses);
    const block = { ...accesses, symbol, events: shape.events };
    this.blocks.push(block);
    this.#addReaders(accesses, { block });
  }

  /** What logic assigns with `<=` changes only after all the clocked blocks have run. */
  #addLogic(accesses: Accesses): void {
    this.#addReaders(accesses, { feeds: accesses.writes.filter(({ isBlocking }) => isBlocking) });
  }

  /** Code that sets a variable itself, as it does a loop's counter, reads its own value. */
  #addReaders({ reads, writes }: Accesses, reader: Omit<Reader, 'access'>): void {
    const own = new Set(
      writes.filter(({ isBlocking, span }) => isBlocking && !span).map(({ address }) => address),
    );
    for (const access of reads) {
      if (own.has(access.address)) continue;
      for (const key of [`${access.address}`, `${access.address} ${elementOf(access) ?? 'wide'}`]) {
        const readers = this.#readers.get(key) ?? [];
        readers.push({ ...reader, access });
        this.#readers.set(key, readers);
      }
    }
  }

  #readersOf(write: Access): Reader[] {
    const [address, element] = [write.address, elementOf(write)];
    const keys =
      element === undefined ? [`${address}`] : [`${address} ${element}`, `${address} wide`];
    const readers = keys.flatMap((key) => this.#readers.get(key) ?? []);
    return readers.filter(({ access }) => overlap(access, write));
  }
}

export function checkRaces(survey: Survey, report: Report): void {
  const dataflow = new Dataflow(survey);
  const isLocal = (link: string): boolean =>
    ancestorOf(survey.tree.find(addressOf(link)), ({ kind }) => kind === 'Subroutine') !==
    undefined;
  for (const block of dataflow.blocks) {
    const reported = new Set<number>();
    // The walk meets the last statement first.
    for (const write of block.writes.toReversed()) {
      if (!write.isBlocking || reported.has(write.address) || isLocal(write.node.symbol)) continue;
      const place = locate(dataflow.rivalOf(block, write)?.symbol);
      if (!place) continue;
      reported.add(write.address);
      const reader = `the block at ${basename(place.file)}:${place.line}`;
      const message = `${nameOf(write.node.symbol)} is assigned with =, and ${reader} may see its old or its new value on the same edge; use <=`;
      report('blocking-race', message, write.node);
    }
  }
}
