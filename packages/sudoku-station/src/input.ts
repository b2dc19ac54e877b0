/** What a serial line can carry besides bytes. `noise` is a frame with no stop bit. */
export interface LineEvent {
  readonly event: 'noise' | 'break' | 'pause';
}

/** Text, which is sent as UTF-8, or bytes, or an event. */
export type StationInput = string | Iterable<number> | LineEvent;

export function isEvent(input: StationInput): input is LineEvent {
  return typeof input === 'object' && 'event' in input;
}
