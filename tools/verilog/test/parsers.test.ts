import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMemoryFile } from '../src/lower/memory-file.js';
import { tokenize } from '../src/source/tokens.js';

const hex = '0123456789abcdef';

test('every token of any text is where it says, and nothing but space lies between them', () => {
  const piece = fc.constantFrom(...'a1$_ \n\r"\\`;é', '//', '/*', '*/', 'module');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40, size: 'max' }), (text) => {
      const tokens = tokenize(text);
      expect(text.slice(0, tokens[0]?.offset).trim()).toBe('');
      tokens.forEach(({ offset, line, column, text: own }, at) => {
        const before = text.slice(0, offset).split('\n');
        expect([line, column]).toEqual([before.length, before.at(-1).length + 1]);
        const span = text.slice(offset, tokens[at + 1]?.offset);
        expect(span).toContain(own);
        expect(span.replace(/\s/g, '').length).toBeLessThanOrEqual(own.length + 4);
      });
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a memory file gives its words, however it is spaced and commented', () => {
  const digits = fc.string({ unit: fc.constantFrom(...hex), minLength: 1, maxLength: 9 });
  const gap = fc.constantFrom(
    ' ',
    '\t',
    '\n',
    '\r\n',
    '\n\n',
    '// a "b\n',
    '/* 1\n2 */',
    ' /**/ ',
    '\r',
  );
  const word = fc.record({ digits, isAddress: fc.boolean(), upper: fc.boolean(), gap });
  fc.assert(
    fc.property(fc.array(word), fc.constantFrom('', '\xEF\xBB\xBF'), (words, mark) => {
      const texts = words.map(
        ({ digits: own, isAddress, upper, gap: after }) =>
          (isAddress ? '@' : '') + (upper ? `${own.toUpperCase()}_` : own) + after,
      );
      expect(parseMemoryFile(mark + texts.join(''), hex, 'a.hex')).toEqual(
        words.map(({ digits: own, isAddress }) => ({ digits: own, isAddress })),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['01\n1fh', hex, 'a.hex:2: $readmem cannot read "1fh"'],
  ["8'h12", hex, 'cannot read "8\'h12"'],
  ['01 -2', hex, 'cannot read "-2"'],
  ['10 12', '01', 'cannot read "12"'],
  ['@ 1', hex, 'cannot read "@"'],
  ['"12"', hex, 'cannot read'],
])('%j is refused', (text, digits, message) => {
  expect(() => parseMemoryFile(text, digits, 'a.hex')).toThrow(message);
});
