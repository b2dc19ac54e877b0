// The first half of the model: from what is on the wire to the keys that were meant.
// Control codes are spelt with Unicode's pictures of them, so that the patterns can be read.

import { isEvent, type StationInput } from './input.js';

export const ENTER = '␊';
export const CANCEL = '␃';
export const ERASE = '␈';
export const LOST = '↯';
export const STRAY = '?';

const eventPictures = { noise: LOST, break: LOST + CANCEL, pause: '…' };

function pictureOf(byte: number): string {
  if (byte === 0x7f) return '␡';
  return String.fromCodePoint(byte < 0x20 ? 0x2400 + byte : byte);
}

function picturesOf(input: StationInput): string {
  if (isEvent(input)) return eventPictures[input.event];
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  return Array.from(bytes, pictureOf).join('');
}

/** A character for each key: one of the five above, or else its echo. */
export function keysOf(inputs: readonly StationInput[]): string {
  return inputs
    .map(picturesOf)
    .join('')
    .replace(/␍(…*␊)?/g, ENTER)
    .replace(/␛([[O][ -?]*([@-~])?)?(?=(↯?))/g, (escape, opened, closed, noise) => {
      if (closed) return /^␛.3~$/.test(escape) ? ERASE : '';
      if (noise) return '';
      return opened ? STRAY : CANCEL;
    })
    .replaceAll('…', '')
    .replaceAll('␡', ERASE)
    .replace(/[␉,;|+=-]/g, ' ')
    .replace(/(?<=^|[␊␃])[^ -~␊␃␈↯]+/g, '')
    .replaceAll('0', '.')
    .replace(/[^1-9. ␊␃␈↯]/g, STRAY);
}
