export { GatewrightError } from '@gatewright/block';
export { CompileError, ParameterError } from '@gatewright/verilog';
export { type Simulator, simulators } from './backend.js';
export { cacheFolder, cacheProblem } from './cache-folders.js';
export { checkOptions } from './core/arguments.js';
export type { Mailbox, MailboxOptions, SimulationEvent } from './core/channels.js';
export type { Fork, ProcessOptions } from './core/fork.js';
export { scoreboard, type ScoreboardOptions } from './core/scoreboard.js';
export type { PortName, PortNames, Simulation, Values } from './core/simulation.js';
export {
  checkProtocol,
  type ProtocolOptions,
  type SinkOptions,
  type SourceOptions,
  StreamSink,
  StreamSource,
} from './core/streams.js';
export type { WaitOptions } from './core/waits.js';
export * from './errors.js';
export { portTypes, portTypesMark } from './port-types.js';
export type { PortInfo, PortValue } from './ports.js';
export { chooseSimulator, simulate, type SimulateOptions } from './simulate.js';
