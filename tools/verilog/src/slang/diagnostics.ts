import type { Design } from '@gatewright/block';
import { CompileError, type Problem } from '../errors.js';
import { parsePlace } from '../source/locations.js';
import { missingInclude, missingModule } from '../source/modules.js';

export interface Diagnostic extends Problem {
  readonly severity: 'error' | 'warning' | 'note';
  /** slang's name for a warning, such as `width-trunc`. */
  readonly option: string | undefined;
}

interface Reported {
  readonly severity: string;
  readonly message: string;
  readonly optionName?: string;
  readonly location?: string;
  /** From the outermost macro, if the place is in one. */
  readonly macroStack?: readonly { readonly location?: string }[];
}

/** Reads what `--diag-json` writes. Each instance repeats its module's, so those come once. */
export function parseDiagnostics(json: string): Diagnostic[] {
  const all = (JSON.parse(json || '[]') as Reported[]).map(
    ({ severity, message, optionName, location }): Diagnostic => ({
      severity: severity === 'warning' || severity === 'note' ? severity : 'error',
      message,
      option: optionName,
      location: parsePlace(location),
    }),
  );
  return [...new Map(all.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values()];
}

/** The text between the quotes of a message that starts and ends as given. */
function quoted(message: string, before: string, after = ''): string | undefined {
  const matches =
    message.startsWith(`${before}'`) && message.includes(`'${after}`, before.length + 1);
  return matches
    ? message.slice(before.length + 1, message.indexOf(`'${after}`, before.length + 1))
    : undefined;
}

/** In the words that the other simulators' errors are given too. */
function reworded(design: Design, { message, location }: Diagnostic): Problem {
  const module =
    quoted(message, 'unknown module ') ?? quoted(message, '', ' is not a valid top-level module');
  const include = quoted(message, '', ': No such file');
  const undeclared = quoted(message, 'use of undeclared identifier ');
  const task = ['$error encountered: ', '$fatal encountered: '].find((prefix) =>
    message.startsWith(prefix),
  );
  const error = module
    ? missingModule(design, module, location)
    : include
      ? missingInclude(design, include, location)
      : undefined;
  if (error && !(module === design.top && error.reason.includes(`mean "${module}"`)))
    return { message: error.reason, location };
  if (undeclared)
    return {
      message: `"${undeclared}" is not declared${message.slice(message.indexOf(`${undeclared}'`, 29) + undeclared.length + 1)}`,
      location,
    };
  return { message: task ? message.slice(task.length) : message, location };
}

export function errorsAmong(design: Design, diagnostics: readonly Diagnostic[]): Problem[] {
  return diagnostics
    .filter(({ severity }) => severity === 'error')
    .map((diagnostic) => reworded(design, diagnostic));
}

export function compileError([first, ...others]: readonly Problem[]): CompileError {
  return new CompileError(first?.message ?? 'slang rejected the design', first?.location, others);
}
