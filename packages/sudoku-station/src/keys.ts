// The first half of the model: from what is on the wire to the keys that were meant.
// Control codes are spelt with Unicode's pictures of them, so that the patterns can be read.

import { isEvent, type StationInput } from './input.js';

export const ENTER = '␊';
export const CANCEL = '␃';
export const ERASE = '␈';
export const LOST = '↯';
export const STRAY = '?';

const eventPictures = { noise: LOST, break: LOST + CANCEL, pause: '…' };

const CR_OR_CRLF = /␍(…*␊)?/g;
/** Escape, alone or with a sequence. The groups: the sequence, its final byte, and noise after it. */
const ESCAPE = /␛([[O][ -?]*([@-~])?)?(?=(↯?))/g;
const DELETE_KEY = /^␛.3~$/;
const LAYOUT = /[␉,;|+=-]/g;
const LEADING_UNPRINTABLES = /(?<=^|[␊␃])[^ -~␊␃␈↯]+/g;
const ANYTHING_ELSE = /[^1-9. ␊␃␈↯]/g;

function pictureOf(byte: number): string {
  if (byte === 0x7f) return '␡';
  return String.fromCodePoint(byte < 0x20 ? 0x2400 + byte : byte);
}

function picturesOf(input: StationInput): string {
  if (isEvent(input)) return eventPictures[input.event];
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  return Array.from(bytes, pictureOf).join('');
}

/** A character for each key: one of the five exported above, or else its echo. */
export function keysOf(inputs: readonly StationInput[]): string {
  return inputs
    .map(picturesOf)
    .join('')
    .replace(CR_OR_CRLF, ENTER)
    .replace(ESCAPE, (escape, opened, closed, noise) => {
      if (closed) return DELETE_KEY.test(escape) ? ERASE : '';
      if (noise) return '';
      return opened ? STRAY : CANCEL;
    })
    .replaceAll(eventPictures.pause, '')
    .replaceAll('␡', ERASE)
    .replace(LAYOUT, ' ')
    .replace(LEADING_UNPRINTABLES, '')
    .replaceAll('0', '.')
    .replace(ANYTHING_ELSE, STRAY);
}
