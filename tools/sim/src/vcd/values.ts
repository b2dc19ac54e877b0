const [newline, space, hash, dollar] = Buffer.from('\n #$');
/** A vector, a real or a string has a space before its identifier; a single bit has none. */
const startsWord = new Set(Buffer.from('bBrRsS'));

/** Follows the changes in a VCD file, to know every signal's value at the end of them. */
export class LatestValues {
  #time = '#0\n';
  /** The line that last changed each signal, by its identifier as a number. */
  readonly #lines = new Map<number, string>();

  /** Takes whole lines, from after the header. */
  read(text: Buffer): void {
    // Only the last change of each signal is made into a string: there are millions of others.
    const starts = new Map<number, number>();
    let timeStart: number | undefined;
    for (let at = 0; at < text.length; at++) {
      const start = at;
      const first = text[start] ?? 0;
      let identifier = 0;
      if (first === newline) continue;
      if (startsWord.has(first)) while (at < text.length && text[at] !== space) at++;
      while (++at < text.length && text[at] !== newline) {
        identifier = identifier * 128 + (text[at] ?? 0);
      }
      if (first === hash) timeStart = start;
      else if (first !== dollar) starts.set(identifier, start);
    }
    const lineAt = (start: number): string =>
      text.toString('latin1', start, text.indexOf('\n', start) + 1);
    if (timeStart !== undefined) this.#time = lineAt(timeStart);
    for (const [identifier, start] of starts) this.#lines.set(identifier, lineAt(start));
  }

  /** The time and all the values, as a VCD file begins with them. */
  dump(): Buffer {
    const values = [...this.#lines.values()].join('');
    return Buffer.from(`${this.#time}$dumpvars\n${values}$end\n`, 'latin1');
  }
}
