// The tree lacks the code that a parameter or a macro turns off, but its names are still in the text.
import { codeTokens, isKeyword, type Token } from '../source/tokens.js';
import type { ValueSymbol } from '../tree/nodes.js';
import { locate } from '../tree/walk.js';
import type { Survey } from './survey.js';

interface ModuleText {
  readonly lastLine: number;
  /** The lines on which each name occurs, after the module's header. */
  readonly lines: Map<string, number[]>;
}

function modulesIn(tokens: readonly Token[]): ModuleText[] {
  const modules: ModuleText[] = [];
  let lines = new Map<string, number[]>();
  let isInHeader = false;
  tokens.forEach((token, at) => {
    const { kind, text, line } = token;
    const before = tokens[at - 1]?.text;
    // `.name(…)` is another module's port, and `.name` alone is also the signal.
    const isOthers = before === '.' && tokens[at + 1]?.text === '(';
    if (isKeyword(token, 'module', 'macromodule')) isInHeader = true;
    else if (kind === 'symbol' && text === ';') isInHeader = false;
    else if (isKeyword(token, 'endmodule')) {
      modules.push({ lastLine: line, lines });
      lines = new Map();
    } else if (kind === 'word' && !isInHeader && !isOthers) {
      (lines.get(text) ?? lines.set(text, []).get(text))?.push(line);
    }
  });
  return [...modules, { lastLine: Infinity, lines }];
}

/** Makes a test of whether a signal's module names it anywhere that does not run. */
export function otherMentions({ mentions }: Survey): (symbol: ValueSymbol) => boolean {
  const files = new Map<string, ModuleText[]>();
  return (symbol) => {
    const { file, line } = locate(symbol) ?? {};
    if (file === undefined || line === undefined) return false;
    const modules = files.get(file) ?? modulesIn(codeTokens(file));
    files.set(file, modules);
    const lines = modules.find(({ lastLine }) => lastLine >= line)?.lines.get(symbol.name) ?? [];
    return lines.some((other) => !mentions.has(`${symbol.source_file}:${other}:${symbol.name}`));
  };
}
