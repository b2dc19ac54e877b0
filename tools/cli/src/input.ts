import { createReadStream } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { GatewrightError } from '@gatewright/block';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import { systemReason } from './system-error.js';

export const STDIN = '-';
const MAX_MEBIBYTES = 256;

export function inputName(path: string): string {
  return path === STDIN ? '<stdin>' : path;
}

/** The text of a file, or of stdin: UTF-8, or UTF-16 with a byte-order mark. */
export async function readText(path: string): Promise<string> {
  try {
    const stream = path === STDIN ? process.stdin : createReadStream(path);
    return legacyHookDecode(
      await getStreamAsBuffer(stream, { maxBuffer: MAX_MEBIBYTES * 2 ** 20 }),
    );
  } catch (cause) {
    throw new GatewrightError(`${inputName(path)}: cannot be read: ${reason(cause)}`, { cause });
  }
}

function reason(error: unknown): string {
  if (error instanceof MaxBufferError) return `it is over the limit of ${MAX_MEBIBYTES} MiB`;
  return systemReason(error);
}
