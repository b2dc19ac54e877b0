import { CommanderError } from 'commander';
import { isSystemError, systemReason } from './system-error.js';

export const exitCodes = { success: 0, failure: 1, usage: 2 } as const;

async function describeSystemError(error: NodeJS.ErrnoException): Promise<string> {
  if (error.path === undefined) return error.message;
  const { cacheFolder } = await import('@gatewright/sim');
  const hint = error.path.startsWith(cacheFolder())
    ? '. Compiled models go there; set GATEWRIGHT_CACHE to a folder that can be written.'
    : '';
  return `${error.path}: ${systemReason(error)}${hint}`;
}

/** Sets the exit code for an error that ended a command. Only a bug gets a stack trace. */
export async function reportFailure(error: unknown): Promise<void> {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? exitCodes.success : exitCodes.usage;
    return;
  }
  const { GatewrightError } = await import('@gatewright/block');
  if (error instanceof GatewrightError) console.error(`error: ${error.message}`);
  else if (isSystemError(error)) console.error(`error: ${await describeSystemError(error)}`);
  else console.error(error);
  process.exitCode = exitCodes.failure;
}

/** A reader such as `head` that has seen enough is no failure. */
export function endOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') process.exit();
      console.error(`error: cannot write the output: ${error.message}`);
      process.exit(exitCodes.failure);
    });
  }
}
