import { countOf, type DataType, lowestOf } from '../tree/types.js';

/** How the bits of a vector are numbered, if not down to 0. A pin file names them so. */
export interface IndexingMarks {
  readonly offset?: number;
  readonly upto?: 1;
}

export function indexingOf({ range, width }: DataType): IndexingMarks {
  // Anything but a plain vector is a row of bits from 0.
  if (!range || countOf(range) !== width) return {};
  const offset = lowestOf(range);
  return { ...(offset === 0 ? {} : { offset }), ...(range.left < range.right ? { upto: 1 } : {}) };
}
