// What slang calls an error and has no option for, though the tree is whole and its meaning is clear.
import type { Diagnostic } from '../slang/diagnostics.js';
import { isSymbol, type Sources } from '../slang/edits.js';
import { isKeyword } from '../source/tokens.js';

/** slang also checks the modules that nothing instantiates, and counts them as outside the design. */
function isInUnusedModule({ symbolPath, location }: Diagnostic, sources: Sources): boolean {
  const cursor = symbolPath?.startsWith('$unit') && sources.cursorAt(location);
  if (!cursor) return false;
  const nearest = cursor.tokens.findLast(
    (token, at) => at < cursor.at && isKeyword(token, 'module', 'endmodule'),
  );
  return isKeyword(nearest, 'module');
}

/** Two blocks of one name, as in `if (A) begin : g … end  if (!A) begin : g … end`. */
function isRepeatedLabel({ option, location, related }: Diagnostic, sources: Sources): boolean {
  return (
    option === 'redefinition' &&
    [location, related].every((place) => {
      const { tokens = [], at = 0 } = sources.cursorAt(place) ?? {};
      return isKeyword(tokens[at - 2], 'begin') && isSymbol(tokens[at - 1], ':');
    })
  );
}

export function isHarmless(diagnostic: Diagnostic, sources: Sources): boolean {
  return (
    // Mostly an included `timescale. It takes effect all the same.
    diagnostic.message === 'directive is not allowed inside a design element' ||
    isRepeatedLabel(diagnostic, sources) ||
    isInUnusedModule(diagnostic, sources)
  );
}
