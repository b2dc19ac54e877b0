import type { VcdSink } from '../backend.js';
import { readWords, wordCount } from '../ports.js';
import type { ObservedSignal } from './compile.js';

const flushAbove = 1 << 16;

interface Scope {
  readonly declarations: string[];
  readonly children: Map<string, Scope>;
}

function describe(name: string, { declarations, children }: Scope): string {
  const nested = Array.from(children, ([childName, child]) => describe(childName, child));
  return `$scope module ${name} $end\n${declarations.join('')}${nested.join('')}$upscope $end\n`;
}

function identifierOf(address: number): string {
  return (address / 4).toString(36);
}

/** Writes the changes of a model's named signals as a VCD file (IEEE 1364, chapter 18). */
export class VcdWriter {
  readonly #sink: VcdSink;
  readonly #traces: readonly { first: number; words: number; width: number; identifier: string }[];
  /** The signals' words when they were last written, from word `#start` of the memory. */
  readonly #previous: Uint32Array;
  readonly #start: number;
  #text: string;
  #time = -1;

  constructor(sink: VcdSink, top: string, signals: readonly ObservedSignal[]) {
    // Signals with the same value share an address, and so an identifier.
    const distinct = [...new Map(signals.map((signal) => [signal.address, signal])).values()];
    this.#traces = distinct.map(({ address, width }) => ({
      first: address / 4,
      words: wordCount(width),
      width,
      identifier: identifierOf(address),
    }));
    this.#start = this.#traces[0]?.first ?? 0;
    this.#previous = new Uint32Array(
      this.#traces.reduce((end, { first, words }) => Math.max(end, first + words), 0) - this.#start,
    );
    const root: Scope = { declarations: [], children: new Map() };
    for (const { path: signalPath, width, address } of signals) {
      const names = signalPath.split('.');
      const name = names.pop() ?? '';
      const scope = names.reduce<Scope>((parent, childName) => {
        const child = parent.children.get(childName) ?? { declarations: [], children: new Map() };
        parent.children.set(childName, child);
        return child;
      }, root);
      const range = width > 1 ? ` [${width - 1}:0]` : '';
      scope.declarations.push(`$var wire ${width} ${identifierOf(address)} ${name}${range} $end\n`);
    }
    this.#text = `$timescale 1ps $end\n${describe(top, root)}$enddefinitions $end\n`;
    this.#sink = sink;
  }

  record(time: number, memory: Uint32Array): void {
    if (time > this.#time) this.#text += `#${time}\n`;
    const [previous, start] = [this.#previous, this.#start];
    for (const { first, words, width, identifier } of this.#traces) {
      let changed = this.#time < 0;
      for (let at = first; at < first + words; at++) {
        changed ||= previous[at - start] !== memory[at];
        previous[at - start] = memory[at] ?? 0;
      }
      if (!changed) continue;
      const value = words === 1 ? (memory[first] ?? 0) : readWords(memory, first, words);
      const bits = value.toString(2);
      this.#text += width > 1 ? `b${bits} ${identifier}\n` : `${bits}${identifier}\n`;
    }
    this.#time = time;
    if (this.#text.length > flushAbove) this.flush();
  }

  flush(): void {
    const text = this.#text;
    this.#text = '';
    if (text) this.#sink.flush(Buffer.from(text));
  }
}
