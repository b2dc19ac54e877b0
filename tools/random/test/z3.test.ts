import { expect, test, vi } from 'vitest';
import { runZ3 } from '../src/solve/z3-runtime.js';

// z3 reads a script on another thread, while this one goes on using the WebAssembly stack.
// That happens by chance to a few questions in a thousand; here it happens to each.
vi.mock('z3-solver', async (importOriginal) => {
  const { init } = await importOriginal();
  const z3 = await init();
  const start = z3.em.async_call;
  z3.em.async_call = (call) => {
    const reply = start(call);
    z3.Z3.append_log('#'.repeat(10_000));
    return reply;
  };
  return { init: async () => z3 };
});

test('a script reaches z3 whole, whatever is done on the stack meanwhile', async () => {
  for (const value of [3, 4, 5]) {
    const script = `(declare-const a Int) (assert (= a ${value})) (check-sat) (get-value (a))`;
    expect(await runZ3(script)).toBe(`sat\n((a ${value}))\n`);
  }
});
