export type Kind = 'value' | 'condition' | 'when()' | 'soft()' | 'dist()' | 'solveBefore()';

export interface Built {
  readonly item: object;
  readonly kind: Kind;
  /** What it was made of, in any nesting of lists. */
  readonly parts: readonly unknown[];
}

export type Callback = (...args: never[]) => unknown;

/** What a constraint's function did while it ran. */
export interface Recording {
  readonly built: Built[];
  /** Functions that it handed to us, each with an argument that they get. */
  readonly callbacks: Map<Callback, unknown>;
}

let recording: Recording | undefined;

export function noteBuilt<const Item extends object>(
  item: Item,
  kind: Kind,
  parts: readonly unknown[],
): Item {
  // The caller may go on to change a list that it gave.
  recording?.built.push({ item, kind, parts: parts.flat(Infinity) });
  return item;
}

export function noteCallback(callback: Callback, argument: unknown): void {
  recording?.callbacks.set(callback, argument);
}

export function record<Result>(build: () => Result): Recording & { result: Result } {
  const [outer, own]: [Recording | undefined, Recording] = [
    recording,
    { built: [], callbacks: new Map() },
  ];
  recording = own;
  try {
    return { ...own, result: build() };
  } finally {
    recording = outer;
  }
}
