// Many `.v` files use a little SystemVerilog, and others name a signal `bit` or `do`. A file's name
// does not say which, so one with errors as SystemVerilog gets a try with Verilog-2005's keywords.
import type { Design } from '@gatewright/block';
import { CompileError, type Problem } from '../errors.js';

export type Dialect = 'systemverilog' | 'verilog-2005';

export const isSystemVerilog = (file: string): boolean => /\.svh?$/i.test(file);

/** The sources worth another try. An error in an included file may come from any of them. */
export function oldSourcesAmong({ sources }: Design, errors: readonly Problem[]): string[] {
  const blamed = errors.flatMap(({ location }) =>
    location && !isSystemVerilog(location.file) ? [location.file] : [],
  );
  const inIncluded = blamed.some((file) => !sources.includes(file));
  return sources.filter((file) => !isSystemVerilog(file) && (inIncluded || blamed.includes(file)));
}

/** The dialect that got further is the one that the author meant. */
export function comesAfter(
  { sources }: Design,
  a: Problem | undefined,
  b: Problem | undefined,
): boolean {
  const [first, second] = [a, b].map((problem) => problem?.location);
  const file = (location: typeof first): number => sources.indexOf(location?.file ?? '');
  return (file(first) - file(second) || (first?.line ?? 0) - (second?.line ?? 0)) > 0;
}

function isSyntaxError(error: unknown): error is CompileError {
  return error instanceof CompileError && /syntax error/i.test(error.reason);
}

/** The same for a compiler that takes one dialect for all files. */
export async function inEitherDialect<Result>(
  design: Design,
  compile: (dialect: Dialect) => Promise<Result>,
): Promise<Result> {
  try {
    return await compile('systemverilog');
  } catch (first) {
    if (!isSyntaxError(first) || design.sources.some(isSystemVerilog)) throw first;
    return compile('verilog-2005').catch((second: unknown) => {
      throw isSyntaxError(second) && !comesAfter(design, second.problems[0], first.problems[0])
        ? first
        : second;
    });
  }
}
