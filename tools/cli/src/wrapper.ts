// Every command runs inside this wrapper. Only it makes an `Output` or sets the exit code.
import { fstatSync } from 'node:fs';
import { type Command, CommanderError } from 'commander';
import type { JsonOption } from './arguments/common.js';
import type { Output } from './output/output.js';
import { isSystemError, systemReason } from './system-error.js';

const exitCodes = { success: 0, failure: 1, usage: 2 } as const;

/** A command's NAME.run.ts. After the `Output` come its arguments, its options and the `Command`. */
interface RunModule<Arguments extends unknown[]> {
  run: (output: Output, ...args: Arguments) => Promise<void>;
}

/** A Commander action that imports NAME.run.ts only when it is called, to keep --help quick. */
export function wrap<Arguments extends unknown[]>(
  load: () => Promise<RunModule<Arguments>>,
): (this: Command, ...args: Arguments) => Promise<void> {
  return async function (...args) {
    const [{ run }, { Output }] = await Promise.all([load(), import('./output/output.js')]);
    // The code is set at once, because a closed pipe may end the process before `run` returns.
    using output = new Output(this.opts<JsonOption>(), () => {
      process.exitCode = exitCodes.failure;
    });
    await run(output, ...args);
  };
}

function describeSystemError(error: NodeJS.ErrnoException): string {
  return error.path === undefined ? error.message : `${error.path}: ${systemReason(error)}`;
}

/** Sets the exit code for an error that ended a command. Only a bug gets a stack trace. */
async function reportError(error: unknown): Promise<void> {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? exitCodes.success : exitCodes.usage;
    return;
  }
  const { GatewrightError } = await import('@gatewright/block');
  if (error instanceof GatewrightError) console.error(`error: ${error.message}`);
  else if (isSystemError(error)) console.error(`error: ${describeSystemError(error)}`);
  else console.error(error);
  process.exitCode = exitCodes.failure;
}

/** When a reader such as `head` closes the pipe, exit quietly with the code so far. */
function exitOnWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') process.exit();
  console.error(`error: cannot write the output: ${error.message}`);
  process.exit(exitCodes.failure);
}

/** Messages that nobody reads must not cut the results short, unless both share a pipe, as after 2>&1. */
function onStderrError(error: NodeJS.ErrnoException): void {
  const isShared = fstatSync(process.stdout.fd).ino === fstatSync(process.stderr.fd).ino;
  if (error.code !== 'EPIPE' || isShared) exitOnWriteError(error);
}

/** Runs the command line of this process. */
export async function runCommandLine(program: Command): Promise<void> {
  process.stdout.on('error', exitOnWriteError);
  process.stderr.on('error', onStderrError);
  await program.parseAsync().catch(reportError);
}
