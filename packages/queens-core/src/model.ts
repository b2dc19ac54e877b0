/** The column of the queen in each row, counting from 0. */
export type Placement = readonly number[];

/** Whether a queen in this column of the next row is safe from those placed. */
export function isSafe(placed: Placement, column: number): boolean {
  return placed.every(
    (other, row) => other !== column && Math.abs(other - column) !== placed.length - row,
  );
}

/** Whether these are `n` queens on an `n` by `n` board, none attacking another. */
export function isPlacement(n: number, columns: Placement): boolean {
  const onBoard = (column: number): boolean =>
    Number.isInteger(column) && column >= 0 && column < n;
  return (
    columns.length === n &&
    columns.every((column, row) => onBoard(column) && isSafe(columns.slice(0, row), column))
  );
}

/** Every placement of `n` queens, in lexicographic order. */
export function* placements(n: number): Generator<Placement> {
  if (!Number.isInteger(n) || n < 1) throw new RangeError(`A board cannot have ${n} rows`);
  function* completions(placed: Placement): Generator<Placement> {
    if (placed.length === n) yield placed;
    for (let column = 0; column < n; column++) {
      if (isSafe(placed, column)) yield* completions([...placed, column]);
    }
  }
  yield* completions([]);
}
