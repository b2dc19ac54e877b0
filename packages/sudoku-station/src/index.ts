import type { SudokuStationPorts } from './ports.js';

export type { LineEvent, StationInput } from './input.js';
export { expectedReplies, type ExpectedReply } from './model.js';
export type { Answer, Reply } from './transcript.js';
export type { SudokuStationPorts };

/** This design, for `simulate({ block: sudokuStation })`. */
export const sudokuStation: { readonly root: URL; readonly ports?: SudokuStationPorts } = {
  root: new URL('..', import.meta.url),
};
