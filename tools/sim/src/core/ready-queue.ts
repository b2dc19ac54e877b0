import type { Request } from './processes.js';
import type { Outcomes } from './waiters.js';

interface Answered {
  readonly request: Request;
  readonly failed: boolean;
  readonly value: unknown;
}

/** Requests that have their answers, and whose processes wait for their turns. */
export class ReadyQueue implements Outcomes {
  #entries: Answered[] = [];
  #next = 0;

  get isEmpty(): boolean {
    return this.#next === this.#entries.length;
  }

  get requests(): Request[] {
    return this.#entries.slice(this.#next).map(({ request }) => request);
  }

  succeed(request: Request, value: unknown): void {
    this.#entries.push({ request, failed: false, value });
  }

  fail(request: Request, error: unknown): void {
    this.#entries.push({ request, failed: true, value: error });
  }

  /** Wakes the process that has been ready longest. */
  resumeNext(): void {
    const { request, failed, value } = this.#entries[this.#next++] as Answered;
    if (this.#next * 2 >= this.#entries.length) {
      this.#entries = this.isEmpty ? [] : this.#entries.slice(this.#next);
      this.#next = 0;
    }
    const { owner } = request;
    if (owner.state === 'cancelled') return;
    owner.table.unblock(owner);
    if (failed) request.reject(value);
    else request.resolve(value as never);
  }
}
