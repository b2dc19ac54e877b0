import type { Grid } from '../grid.js';

/** A puzzle found in a text. `line` counts from 1, and is where the puzzle starts. */
export interface FoundPuzzle {
  line: number;
  puzzle: Grid;
}

/** Something that was meant as a puzzle but cannot be read. `line` is where the fault is. */
export interface MalformedPuzzle {
  line: number;
  error: string;
}

export type PuzzleEntry = FoundPuzzle | MalformedPuzzle;
