import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import type { VcdSink } from '../backend.js';
import { SimulatorError, UsageError } from '../errors.js';
import { endOf } from './shorten.js';

const megabyte = 1_000_000;
/** Appending, so that writes go to the end after the file has been cut back. */
const flags = constants.O_RDWR | constants.O_CREAT | constants.O_TRUNC | constants.O_APPEND;
const holdSignalsAbove = 1 << 18;

/** The size in bytes that a VCD file stays within. */
function vcdLimit(): number {
  const setting = process.env.GATEWRIGHT_VCD_MB || '50';
  if (Number(setting) >= 1) return Number(setting) * megabyte;
  throw new UsageError(`GATEWRIGHT_VCD_MB must be a number from 1 up, not "${setting}"`);
}

/**
 * A VCD file that is whole at every moment, so that nothing has to be done when the process ends.
 * When it reaches its limit, it is replaced by its later half.
 */
export class VcdFile implements VcdSink {
  /** Whether the start of the run has been dropped. */
  shortened = false;
  readonly #limit = vcdLimit();
  readonly #path: string;
  /** False for a pipe or a device, which gets everything. */
  readonly #isPlain: boolean;
  #file: number | undefined;
  /** All that was written, including what has been dropped since. */
  #written = 0;
  #size = 0;
  /** The part of `#size` that shortening cannot remove. */
  #openingSize = 0;
  #pending: Buffer[] = [];
  #releaseSignals: (() => void) | undefined;

  constructor(path: string) {
    this.#path = path;
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.#file = openSync(path, flags);
      this.#isPlain = fstatSync(this.#file).isFile();
      if (!this.#isPlain) return;
      this.#path = realpathSync(path);
      rmSync(this.#nextPath, { force: true });
    } catch (error) {
      throw this.#failure(error);
    }
  }

  get isEmpty(): boolean {
    return this.#written === 0;
  }

  get isHalfFull(): boolean {
    return this.#written > this.#limit / 2;
  }

  write(text: Buffer): void {
    this.#commit(text, text.lastIndexOf('\n#') + 1);
  }

  flush(last?: Buffer): void {
    const text = last ?? Buffer.concat(this.#pending.splice(0));
    this.#commit(text, text.lastIndexOf('\n') + 1);
  }

  restart(): void {
    if (this.#file !== undefined && this.#isPlain) ftruncateSync(this.#file);
    this.#pending = [];
    this.#size = this.#openingSize = this.#written = 0;
  }

  async close(): Promise<void> {
    this.#closeFile();
    if (!this.#releaseSignals) return;
    // A signal that is waiting for the event loop would be lost with its listener. The loop looks
    // for signals between one immediate and the next.
    await setImmediate();
    await setImmediate();
    this.#releaseSignals();
  }

  #closeFile(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  get #nextPath(): string {
    return `${this.#path}.partial`;
  }

  /** Writes what is pending and the first `length` bytes of a text, and holds back the rest. */
  #commit(text: Buffer, length: number): void {
    if (this.#file === undefined) return;
    if (length > 0) {
      const whole = text.subarray(0, length);
      const earlier = this.#pending.splice(0);
      try {
        this.#append(this.#file, earlier.length > 0 ? Buffer.concat([...earlier, whole]) : whole);
      } catch (error) {
        // A full disk may have taken part of a line.
        if (this.#isPlain) ftruncateSync(this.#file, this.#size);
        this.#closeFile();
        throw this.#failure(error);
      }
    }
    if (length < text.length) this.#pending.push(Buffer.from(text.subarray(length)));
  }

  #append(file: number, text: Buffer): void {
    this.#written += text.length;
    // A fatal signal can end a process inside a write, unless there is a listener: then it waits
    // for the event loop. That would also spare a script that is stuck in a loop of its own, so
    // the listener is kept for runs that spend much of their time writing.
    if (this.#written > holdSignalsAbove) this.#releaseSignals ??= onExit(() => undefined);
    const changes = this.#size - this.#openingSize;
    const isOver = this.#size + text.length > this.#limit && changes > this.#limit / 2;
    const target = isOver && this.#isPlain ? this.#shorten(file, this.#size - changes / 2) : file;
    writeFileSync(target, text);
    this.#size += text.length;
  }

  #shorten(file: number, cut: number): number {
    let next: number | undefined;
    try {
      for (const piece of endOf(file, cut)) {
        if (next === undefined) this.#openingSize = piece.length;
        next ??= openSync(this.#nextPath, flags, fstatSync(file).mode);
        writeFileSync(next, piece);
      }
      if (next === undefined) return file;
      renameSync(this.#nextPath, this.#path);
    } catch (error) {
      if (next !== undefined) closeSync(next);
      rmSync(this.#nextPath, { force: true });
      throw error;
    }
    closeSync(file);
    this.#size = fstatSync(next).size;
    this.shortened = true;
    return (this.#file = next);
  }

  #failure(cause: unknown): Error {
    const reason = (cause as Error).message;
    return new SimulatorError(`The waveform ${this.#path} cannot be written: ${reason}`, { cause });
  }
}
