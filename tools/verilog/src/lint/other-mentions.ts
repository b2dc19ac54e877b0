// The tree lacks the code that a parameter or a macro turns off, but its names are still in the text.
import { codeTokens, isKeyword, type Token } from '../source/tokens.js';
import type { ValueSymbol } from '../tree/nodes.js';
import { locate } from '../tree/walk.js';
import type { Survey } from './survey.js';

interface ModuleText {
  readonly lastLine: number;
  /** Where each name occurs, after the module's header. */
  readonly names: Map<string, Token[]>;
}

function modulesIn(tokens: readonly Token[]): ModuleText[] {
  const modules: ModuleText[] = [];
  let names = new Map<string, Token[]>();
  let isInHeader = false;
  tokens.forEach((token, at) => {
    const { kind, text, line } = token;
    const before = tokens[at - 1]?.text;
    // `.name(…)` is another module's port, and `.name` alone is also the signal.
    const isOthers = before === '.' && tokens[at + 1]?.text === '(';
    if (isKeyword(token, 'module', 'macromodule')) isInHeader = true;
    else if (kind === 'symbol' && text === ';') isInHeader = false;
    else if (isKeyword(token, 'endmodule')) {
      modules.push({ lastLine: line, names });
      names = new Map();
    } else if (kind === 'word' && !isInHeader && !isOthers) {
      (names.get(text) ?? names.set(text, []).get(text))?.push(token);
    }
  });
  return [...modules, { lastLine: Infinity, names }];
}

/** Makes a test of whether a signal's module names it anywhere that does not run. */
export function otherMentions({ mentions }: Survey): (symbol: ValueSymbol) => boolean {
  const files = new Map<string, ModuleText[]>();
  return (symbol) => {
    const { file, line } = locate(symbol) ?? {};
    if (file === undefined || line === undefined) return false;
    const modules = files.get(file) ?? modulesIn(codeTokens(file));
    files.set(file, modules);
    const tokens = modules.find(({ lastLine }) => lastLine >= line)?.names.get(symbol.name) ?? [];
    return tokens.some(
      (token) => !mentions.has(`${symbol.source_file}:${token.line}:${token.column}`),
    );
  };
}
