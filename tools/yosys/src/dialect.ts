import type { Design } from '@gatewright/block';
import { CompileError } from './errors.js';

export type Dialect = 'systemverilog' | 'verilog-2005';

function isSyntaxError(error: unknown): error is CompileError {
  return error instanceof CompileError && /syntax error/i.test(error.reason);
}

function comesAfter({ sources }: Design, a: CompileError, b: CompileError): boolean {
  const file = ({ location }: CompileError): number => sources.indexOf(location?.file ?? '');
  const line = ({ location }: CompileError): number => location?.line ?? 0;
  return (file(a) - file(b) || line(a) - line(b)) > 0;
}

/**
 * Compiles as SystemVerilog, which many `.v` files use for an assertion or two. Older code may
 * name a signal `bit` or `do`, so after a syntax error `.v` files get a try as Verilog-2005.
 */
export async function inEitherDialect<Result>(
  design: Design,
  compile: (dialect: Dialect) => Promise<Result>,
): Promise<Result> {
  try {
    return await compile('systemverilog');
  } catch (first) {
    if (!isSyntaxError(first) || design.sources.some((file) => /\.sv$/i.test(file))) throw first;
    return compile('verilog-2005').catch((second: unknown) => {
      // The dialect that got further is the one that the author meant.
      throw isSyntaxError(second) && !comesAfter(design, second, first) ? first : second;
    });
  }
}
