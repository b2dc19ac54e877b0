import type { Z3_context, Z3LowLevel } from 'z3-solver';

/** The part of z3-solver's Emscripten module that is used here. */
interface Emscripten {
  readonly HEAPU8: Uint8Array;
  _malloc(bytes: number): number;
  _free(address: number): void;
  ccall(name: string, returns: 'void', types: 'number'[], args: unknown[]): void;
  async_call(start: () => void): Promise<string>;
}

let loaded: Promise<Z3LowLevel> | undefined;
/** z3 takes one script at a time. */
let lastRun: Promise<unknown> = Promise.resolve();

/**
 * Stands in for `Z3.eval_smtlib2_string`, which puts the script on the stack and returns before
 * z3's thread has read it, so that now and then its end is overwritten. This puts it on the heap.
 */
async function evaluate(em: Emscripten, context: Z3_context, script: string): Promise<string> {
  const bytes = Buffer.from(`${script}\0`);
  const address = em._malloc(bytes.length);
  if (address === 0) throw new Error('z3 is out of memory');
  try {
    em.HEAPU8.set(bytes, address);
    return await em.async_call(() =>
      em.ccall('async_Z3_eval_smtlib2_string', 'void', ['number', 'number'], [context, address]),
    );
  } finally {
    em._free(address);
  }
}

/** Runs more SMT-LIB, after all that it has been given so far. */
export type Send = (script: string) => Promise<string>;

/** Talks to z3 in a context of its own, so that the replies depend on nothing earlier. */
export function withZ3<Result>(talk: (send: Send) => Promise<Result>): Promise<Result> {
  const run = async (): Promise<Result> => {
    const z3 = await (loaded ??= import('z3-solver').then(({ init }) => init()));
    const config = z3.Z3.mk_config();
    const context = z3.Z3.mk_context(config);
    z3.Z3.del_config(config);
    try {
      return await talk((script) => evaluate(z3.em as Emscripten, context, script));
    } finally {
      z3.Z3.del_context(context);
    }
  };
  const result = lastRun.then(run, run);
  lastRun = result;
  return result;
}

export function runZ3(script: string): Promise<string> {
  return withZ3((send) => send(script));
}
