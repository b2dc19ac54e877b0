import type { Grid, Verdict } from '@gatewright/sudoku-core';

export interface Answer {
  readonly status: Verdict | 'stopped';
  /** The first one found. A search that was stopped may have found one. */
  readonly solution: Grid | null;
  /** The core's own count; a search that was stopped has none. */
  readonly cycles: number | null;
}

/** A line as the terminal shows it, or a solution and its verdict together. */
export type Reply = string | Answer;

const statuses = new Map<string, Answer['status']>([
  ['Unique solution', 'unique'],
  ['Multiple answers', 'multiple'],
  ['No solution', 'unsolvable'],
  ['Stopped', 'stopped'],
]);

/** Reads the station's output as a terminal would, a piece at a time. */
export class Transcript {
  #line = '';
  #solution: Grid | null = null;

  /** The line that the cursor is on: a prompt, and what has been typed after it. */
  get openLine(): string {
    return this.#line;
  }

  /** The replies that these bytes complete. */
  read(bytes: readonly number[]): Reply[] {
    const replies: Reply[] = [];
    for (const byte of bytes) {
      this.#line += String.fromCharCode(byte);
      if (this.#line.endsWith('\b \b')) this.#line = this.#line.slice(0, -4);
      if (!this.#line.endsWith('\r\n')) continue;
      replies.push(...this.#repliesOf(this.#line.slice(0, -2)));
      this.#line = '';
    }
    return replies;
  }

  #repliesOf(line: string): Reply[] {
    const solution = this.#solution;
    if (solution === null && /^[1-9]{81}$/.test(line)) {
      this.#solution = line;
      return [];
    }
    const [, words = '', cycles] = /^(.*): (?:(0|[1-9]\d*) cycles|no verdict)$/.exec(line) ?? [];
    const status = statuses.get(words);
    if (status === undefined) return [line];
    this.#solution = null;
    return [{ status, solution, cycles: cycles === undefined ? null : Number(cycles) }];
  }
}
