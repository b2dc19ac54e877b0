import type { QueensCorePorts } from './ports.js';

export { estimateCycles } from './estimate.js';
export { isPlacement, type Placement, placements } from './model.js';
export type { QueensCorePorts };

/** This block, for `simulate({ block: queensCore })`. */
export const queensCore: { readonly root: URL; readonly ports?: QueensCorePorts } = {
  root: new URL('..', import.meta.url),
};
