import type { Design } from '@gatewright/block';
import { CompileError, type Problem } from '../errors.js';
import { parsePlace, type SourceLocation } from '../source/locations.js';
import { declaredModules, missingInclude, missingModule } from '../source/modules.js';

export interface Diagnostic extends Problem {
  readonly severity: 'error' | 'warning' | 'note';
  /** slang's name for a warning, such as `width-trunc`. */
  readonly option: string | undefined;
  /** The place of the note that goes with it, such as an earlier declaration. */
  readonly related?: SourceLocation;
  /** Where it is in the text of each macro that it came through. */
  readonly inMacros?: readonly (SourceLocation | undefined)[];
  /** The instance or package in which it was found. A syntax error has none. */
  readonly symbolPath?: string;
}

interface Reported {
  readonly severity: string;
  readonly message: string;
  readonly optionName?: string;
  readonly location?: string;
  readonly symbolPath?: string;
  readonly macroStack?: readonly { readonly location?: string }[];
}

/** Reads what `--diag-json` writes. Each instance repeats its module's, so those come once. */
export function parseDiagnostics(json: string): Diagnostic[] {
  const reported = JSON.parse(json || '[]') as Reported[];
  const distinct = new Map<string, Diagnostic>();
  reported.forEach(({ severity, message, optionName, location, symbolPath, macroStack }, at) => {
    const next = reported[at + 1];
    distinct.set(`${severity} ${location ?? ''} ${message}`, {
      severity: severity === 'warning' || severity === 'note' ? severity : 'error',
      message,
      option: optionName,
      location: parsePlace(location),
      related: next?.severity === 'note' ? parsePlace(next.location) : undefined,
      inMacros: macroStack?.map((macro) => parsePlace(macro.location)),
      symbolPath,
    });
  });
  return [...distinct.values()];
}

/** The text between the quotes of a message that starts and ends as given. */
export function quoted(message: string, before: string, after = ''): string | undefined {
  const matches =
    message.startsWith(`${before}'`) && message.includes(`'${after}`, before.length + 1);
  return matches
    ? message.slice(before.length + 1, message.indexOf(`'${after}`, before.length + 1))
    : undefined;
}

const taskPrefixes = ['$error encountered: ', '$fatal encountered: '];

/** In the words that the other simulators' errors are given too. */
function reworded(design: Design, { message, location }: Diagnostic): string {
  if (quoted(message, '', ' is not a valid top-level module') !== undefined) {
    return design.sources.flatMap(declaredModules).includes(design.top)
      ? `${design.top} cannot be the top module: it has a parameter with no value, or a macro leaves it out`
      : missingModule(design, design.top).reason;
  }
  const module = quoted(message, 'unknown module ');
  if (module) return missingModule(design, module, location).reason;
  const include = quoted(message, '', ': No such file');
  if (include) return missingInclude(design, include, location).reason;
  const undeclared = quoted(message, 'use of undeclared identifier ');
  if (undeclared) {
    const suggestion = message.slice(`use of undeclared identifier '${undeclared}'`.length);
    return `"${undeclared}" is not declared${suggestion}`;
  }
  if (message.startsWith('expected ')) return `syntax error: ${message}`;
  return message.slice(taskPrefixes.find((prefix) => message.startsWith(prefix))?.length);
}

export function errorsAmong(design: Design, diagnostics: readonly Diagnostic[]): Problem[] {
  return diagnostics
    .filter(({ severity }) => severity === 'error')
    .map((diagnostic) => ({
      message: reworded(design, diagnostic),
      location: diagnostic.location,
    }));
}

export function compileError([first, ...others]: readonly Problem[]): CompileError {
  return new CompileError(first?.message ?? 'slang rejected the design', first?.location, others);
}
