import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Grid } from '@gatewright/sudoku-core';
import { readPuzzles } from '@gatewright/sudoku-core/reader';
import { shufflesOf } from './shuffle.js';

/** Arto Inkala's puzzle of 2012. */
export const INKALA =
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';

/** The puzzles behind one row of the table. A `place` names a puzzle in messages. */
export interface PuzzleSet {
  readonly label: string;
  readonly puzzles: readonly { place: string; puzzle: Grid }[];
}

export function builtInSets(shuffles: number, seed: number): PuzzleSet[] {
  return [
    { label: 'Inkala', puzzles: [{ place: "Inkala's puzzle", puzzle: INKALA }] },
    {
      label: `Inkala, shuffled with seed ${seed}`,
      puzzles: shufflesOf(INKALA, shuffles, seed).map((puzzle) => ({ place: puzzle, puzzle })),
    },
  ];
}

/** A set for each file that holds a puzzle. What cannot be read is reported and passed over. */
export async function readSets(
  paths: readonly string[],
  report: (problem: string) => void,
): Promise<PuzzleSet[]> {
  const sets: PuzzleSet[] = [];
  for (const path of paths) {
    let text: string;
    try {
      // pnpm runs a script in the workspace's root, and leaves the user's folder in INIT_CWD.
      text = legacyHookDecode(await readFile(resolve(process.env.INIT_CWD ?? '', path)));
    } catch (error) {
      report(`${path}: cannot be read: ${(error as Error).message}`);
      continue;
    }

    const puzzles = [];
    for (const entry of readPuzzles(text)) {
      const place = `${path}:${entry.line}`;
      if ('error' in entry) report(`${place}: ${entry.error}`);
      else puzzles.push({ place, puzzle: entry.puzzle });
    }
    const name = basename(path);
    const hasNamesake = paths.some((other) => other !== path && basename(other) === name);
    if (puzzles.length > 0) sets.push({ label: hasNamesake ? path : name, puzzles });
    else report(`${path}: holds no puzzle`);
  }
  return sets;
}
