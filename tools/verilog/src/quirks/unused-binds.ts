// A `bind` in a module that nothing instantiates does nothing in slang, and its checks would be lost
// without a word. A macro that does not exist, put before it, makes an error of it, unless an `ifdef
// leaves it out.
import type { Problem } from '../errors.js';
import type { Edit, Repair } from '../slang/edits.js';
import { modulesAmong } from '../source/modules.js';
import { codeTokens, isKeyword } from '../source/tokens.js';
import type { SymbolNode } from '../tree/nodes.js';

const marker = 'gw_unused_bind';

function instantiatedIn(symbol: SymbolNode, found = new Set<string>()): Set<string> {
  if (symbol.kind === 'Instance') found.add(symbol.body.name);
  for (const member of (symbol.kind === 'Instance' ? symbol.body : symbol).members ?? [])
    if (typeof member === 'object') instantiatedIn(member, found);
  return found;
}

export const markUnusedBinds: Repair = ({ design, purpose, root, sources }) => {
  const files = design.sources.filter((file) =>
    codeTokens(file, 'bind').some((token) => isKeyword(token, 'bind')),
  );
  if (!root || files.length === 0 || purpose === 'synthesis') return [];
  const used = instantiatedIn(root);
  return files.flatMap((file) => {
    const tokens = sources.tokensOf(file);
    const edits: Edit[] = [];
    let isUnused = false;
    tokens.forEach((token, at) => {
      if (isKeyword(token, 'endmodule')) isUnused = false;
      if (isKeyword(token, 'module'))
        isUnused = !used.has(modulesAmong(tokens.slice(at, at + 3))[0] ?? '');
      const bindsUsed = isKeyword(token, 'bind') && used.has(tokens[at + 1]?.text ?? '');
      if (isUnused && bindsUsed && tokens[at - 1]?.text !== marker)
        edits.push({ file, token, text: `\`${marker} bind` });
    });
    return edits;
  });
};

export function withBindNamed({ message, location }: Problem): Problem {
  const reason =
    'this bind would do nothing, as the module around it is never instantiated; move it outside that module';
  return { message: message.includes(marker) ? reason : message, location };
}
