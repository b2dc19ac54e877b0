export { designLut, type LutDesign, type LutReport } from './design.js';
export { comparisonTable } from './emit/datasheet.js';
export { LutError } from './errors.js';
export { type GeneratedLut, generateLut } from './generate.js';
export type { Comparison } from './methods/choose.js';
export { checkRequest, limits, type LutRequest, type Method, methods } from './request.js';
