import { CommanderError } from 'commander';
import { isSystemError, systemReason } from './system-error.js';

export const exitCodes = { success: 0, failure: 1, usage: 2 } as const;

function describeSystemError(error: NodeJS.ErrnoException): string {
  return error.path === undefined ? error.message : `${error.path}: ${systemReason(error)}`;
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
  else if (isSystemError(error)) console.error(`error: ${describeSystemError(error)}`);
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
