// The standard makes a `parameter` in a module's body local if the module also has a `#(…)` list.
// Icarus, Verilator and Yosys let it be set. So does slang, once the list has moved into the body.
import { quoted } from '../slang/diagnostics.js';
import {
  type Attempt,
  type Cursor,
  type Edit,
  insideBracket,
  isSymbol,
  oneLine,
  type Repair,
} from '../slang/edits.js';
import type { SourceLocation } from '../source/locations.js';
import { isKeyword, type Token } from '../source/tokens.js';
import type { SymbolNode } from '../tree/nodes.js';
import { topOf } from '../tree/tree.js';
import { locate } from '../tree/walk.js';

const startsDeclaration = (token: Token | undefined): boolean =>
  isKeyword(token, 'parameter', 'localparam');

/** The cursor is at the name in the declaration of a parameter that is being set. */
function moveList({ file, tokens, at }: Cursor): Edit[] {
  const before = tokens.slice(0, at);
  const module = before.findLastIndex((token) => isKeyword(token, 'module'));
  const [hash, open] = [module + 2, module + 3];
  const hasPlainList = module >= 0 && isSymbol(tokens[hash], '#') && isSymbol(tokens[open], '(');
  if (!hasPlainList || !isKeyword(before.findLast(startsDeclaration), 'parameter')) return [];
  const inside = insideBracket(tokens, open);
  const close = inside.at(-1) ?? open;
  const list = tokens.slice(open + 1, close).map((token, place) => {
    const index = open + 1 + place;
    const isLast = index + 1 === close;
    const separates = isSymbol(token, ',') && (isLast || startsDeclaration(tokens[index + 1]));
    return separates ? { ...token, text: ';' } : token;
  });
  const headerEnd = before.slice(close).find((token) => isSymbol(token, ';'));
  if (!headerEnd || list.some((token) => isKeyword(token, 'type'))) return [];
  const keyword = list.length === 0 || startsDeclaration(list[0]) ? '' : 'parameter ';
  return [
    ...tokens.slice(hash, close + 1).map((token) => ({ file, token, text: '' })),
    { file, token: headerEnd, text: `; ${keyword}${oneLine(list)};` },
  ];
}

function localParameters(symbol: SymbolNode | undefined, withChildren: boolean): SymbolNode[] {
  const members = (symbol?.kind === 'Instance' ? symbol.body : symbol)?.members ?? [];
  return members.flatMap((member) => {
    if (member.kind === 'Parameter') return member.isLocal ? [member] : [];
    return withChildren ? localParameters(member, true) : [];
  });
}

/** Where the local parameters that an instance, a `defparam` or the options set are declared. */
function declarations({ design, root, diagnostics }: Attempt): (SourceLocation | undefined)[] {
  const ofInstances = diagnostics
    .filter(({ message }) => message.startsWith("can't assign a value to a localparam ("))
    .map(({ related }) => related);
  // slang gives only the name of a defparam's target.
  const targets = diagnostics.flatMap(
    ({ message }) => quoted(message, '', ' is a localparam and so cannot be the target') ?? [],
  );
  const ofDefparams = (targets.length > 0 ? localParameters(root, true) : []).filter(({ name }) =>
    targets.includes(name),
  );
  const ofOptions = localParameters(topOf(root, design.top), false).filter(({ name }) =>
    Object.hasOwn(design.parameters, name),
  );
  return [...ofInstances, ...[...ofDefparams, ...ofOptions].map(locate)];
}

export const openBodyParameters: Repair = (attempt) =>
  declarations(attempt).flatMap((location) => {
    const cursor = attempt.sources.cursorAt(location);
    return cursor ? moveList(cursor) : [];
  });
