/** Which simulation each error came from, so that tests that run side by side do not share one. */
const sources = new WeakMap<object, StrayRejections>();
const listening = new Set<StrayRejections>();

function onUnhandled(reason: unknown, promise: Promise<unknown>): void {
  const source = reason instanceof Error ? sources.get(reason) : undefined;
  const blamed = source && listening.has(source) ? [source] : listening;
  for (const strays of blamed) strays.reasons.set(promise, reason);
}

function onHandledLate(promise: Promise<unknown>): void {
  for (const strays of listening) strays.reasons.delete(promise);
}

/**
 * Collects the errors of async functions that nobody awaited. Left to a test runner, they would be
 * reported apart from their test, which would pass.
 */
export class StrayRejections {
  readonly reasons = new Map<Promise<unknown>, unknown>();

  claim(error: unknown): void {
    if (error instanceof Error) sources.set(error, this);
  }

  listen(): void {
    if (listening.size === 0) {
      process.on('unhandledRejection', onUnhandled).on('rejectionHandled', onHandledLate);
    }
    listening.add(this);
  }

  stop(): void {
    if (!listening.delete(this) || listening.size > 0) return;
    process.off('unhandledRejection', onUnhandled).off('rejectionHandled', onHandledLate);
  }
}
