export { type Dialect, inEitherDialect } from './dialect.js';
export { atLocation, CompileError, ParameterError, type SourceLocation } from './errors.js';
export { missingInclude, missingModule } from './failure.js';
export { releaseHierarchy } from './flatten.js';
export { defineLines, escapedName, integerValue, literal, parameterizedTop } from './literals.js';
export * from './netlist.js';
export {
  outputText,
  runScript,
  runYosys,
  type YosysJob,
  type YosysRun,
  yosysVersion,
} from './run.js';
export { type FileStamps, readIfFile, type Rewrite, type Sandbox, stampOf } from './sandbox.js';
export { type FileTree, type RunControls, runWasiTool, type WasiResult } from './wasi-tool.js';
export { requireValuesKept } from './parameters.js';
export { type Ice40Family, synthesizeIce40 } from './ice40.js';
export { initialBlock, lateLoads } from './memory-loads.js';
