// What a solver of constraints needs: the tree of classes, and the evaluator that runs their methods.
export { atLocation, CompileError } from './errors.js';
export { asSigned, comparisonsIn } from './quirks/mixed-sign-sets.js';
export {
  type ProgramDesign,
  type ProgramWithClass,
  readClass,
  readTestbench,
} from './read-program.js';
export type * from './tree/class-nodes.js';
export { reductionOperators } from './tree/evaluator/array-methods.js';
export { instantiate, invoke, objectOfRandomize } from './tree/evaluator/calls.js';
export {
  ClassObject,
  copyOf,
  type Data,
  hasUnknowns,
  type Place,
  Table,
} from './tree/evaluator/data.js';
export { cannotRun, cannotRunKind, Finish, RunError } from './tree/evaluator/errors.js';
export {
  Evaluator,
  Frame,
  type Host,
  type RandomizeCall,
  type Severity,
  type Work,
} from './tree/evaluator/evaluator.js';
export { conditionOf } from './tree/evaluator/hoisting.js';
export { isSwitchedOff, setMode } from './tree/evaluator/modes.js';
export { bitsAt, compilePlace, indexAt, positionIn, symbolOf } from './tree/evaluator/places.js';
export { complete, initializeStatics, runInitialBlocks } from './tree/evaluator/processes.js';
export {
  type ClassInfo,
  hasFlag,
  isDerived,
  type Program,
  type Property,
} from './tree/evaluator/program.js';
export { membersOf, memberWith } from './tree/evaluator/scalar-methods.js';
export type * from './tree/nodes.js';
export { logicalOperators, reductions } from './tree/operators.js';
export { countOf, type DataType, isIntegral, unpackedElementOf } from './tree/types.js';
export {
  addressOf,
  forEachChild,
  isLink,
  locate,
  nameOf,
  operandOf,
  withoutConversions,
} from './tree/walk.js';
