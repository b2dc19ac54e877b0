import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectedReplies } from '../src/index.js';
import { essentialCases, otherCases } from './cases.js';
import { ending, puzzle, stream } from './streams.js';
import { isEcho, seed } from './support.js';

test.each([...essentialCases, ...otherCases])('%s', (_, inputs, replies) => {
  expect(expectedReplies(...inputs).filter((reply) => !isEcho(reply))).toEqual(replies);
});

test('the echo shows what was understood, after a prompt that follows the rows', () => {
  const rows = expectedReplies('1|0,x\bé\r', '123456789\r'.repeat(11)).filter(isEcho);
  expect(rows.map((row) => row.replace('123456789', ''))).toEqual([
    '> 1 . ??',
    '> ',
    ...Array(8).fill('+ '),
    'Enter solves> ',
    '+ ',
  ]);
});

test('a plain line is answered whatever lines came before it', () => {
  fc.assert(
    fc.property(stream, ending, puzzle, ending, (before, first, cells, second) => {
      expect(expectedReplies(...before, first, cells, second).at(-1)).toEqual({ puzzle: cells });
    }),
    { seed, numRuns: 500 },
  );
});
