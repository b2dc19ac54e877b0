import type { LutDesign } from '../design.js';
import type { Method } from '../request.js';

export const methodSummaries: Record<Method, string> = {
  case: 'a case table',
  rom: 'a table in block RAM',
  compressed: 'a coarse table plus tables of differences',
  multipartite: 'a sum of small tables, with no multiplier',
  linear: 'a straight line for each segment',
  quadratic: 'a parabola for each segment',
};

export function accuracyOf({ spec }: LutDesign): string {
  return spec.rounding === 'nearest'
    ? 'correctly rounded, with ties away from zero'
    : 'faithfully rounded';
}

/** The parser lets through nothing that could end a comment, a code span or a line. */
export function definitionOf({ spec }: LutDesign): string {
  return `y = ${spec.text} for ${spec.from.text} <= x < ${spec.to.text}`;
}
