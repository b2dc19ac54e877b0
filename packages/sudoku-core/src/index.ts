import type { SudokuCorePorts } from './ports.js';

export { digPuzzle } from './dig.js';
export { digitsOf, gridOf, type Grid, unitsOf } from './grid.js';
export { solutions, solve, type Verdict } from './model.js';
export { findClash, findFault } from './rules.js';
export type { SudokuCorePorts };

/** This block, for `simulate({ block: sudokuCore })`. */
export const sudokuCore: { readonly root: URL; readonly ports?: SudokuCorePorts } = {
  root: new URL('..', import.meta.url),
};

/** The top module of each core. They have the same ports, so one driver works either. */
export const sudokuCores = { parallel: 'gw_sudoku_core', compact: 'gw_sudoku_compact' } as const;
export type SudokuCoreName = keyof typeof sudokuCores;
