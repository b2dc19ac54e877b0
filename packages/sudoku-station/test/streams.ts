import fc from 'fast-check';
import {
  AMBIGUOUS,
  BREAK,
  CLASH,
  CTRL_C,
  easy,
  ESC,
  lines,
  NOISE,
  PAUSE,
  rowsOf,
  ruled,
} from './support.js';

export const puzzle = fc.oneof(fc.nat(53).map(easy), fc.constantFrom(CLASH, AMBIGUOUS));
export const ending = fc.constantFrom('\r', '\n', '\r\n');

/** Dense in the bytes that the station gives a meaning, so that they meet in every order. */
const keystrokes = fc.array(
  fc.oneof(
    fc.constantFrom(...'13.0 |[O~A;\r\n\b\x7f\0', ESC, `${ESC}[`, `${ESC}[3`, CTRL_C, 'é'),
    fc.constantFrom('\r', '\n', '5', ESC, NOISE, BREAK, PAUSE),
  ),
  { maxLength: 8 },
);
const binary = fc.array(fc.noBias(fc.nat(255)), { maxLength: 12 }).map((bytes) => [bytes]);
const line = fc.tuple(puzzle, ending).map((parts) => parts.join(''));
const grid = fc
  .tuple(puzzle, fc.constantFrom(rowsOf, ruled), ending)
  .map(([cells, layout, end]) => lines([...layout(cells), ''], end));
const someRows = fc
  .tuple(puzzle, fc.nat(8), ending)
  .map(([cells, first, end]) => [lines(rowsOf(cells).slice(first), end)]);
const whole = fc.oneof(line, grid);
const damaged = fc
  .tuple(whole, fc.noBias(fc.nat(90)), fc.nat(2), keystrokes)
  .map(([text, at, cut, keys]) => [text.slice(0, at), ...keys, text.slice(at + cut)]);

/** Anything that a terminal might send, as a list of inputs. */
export const stream = fc
  .array(
    fc.oneof(
      whole.map((text) => [text]),
      damaged,
      someRows,
      keystrokes,
      keystrokes,
      binary,
    ),
    {
      minLength: 2,
      maxLength: 5,
    },
  )
  .map((pieces) => pieces.flat());
