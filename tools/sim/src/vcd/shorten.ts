import { readSync } from 'node:fs';
import { LatestValues } from './values.js';

const blockBytes = 1 << 20;
const endOfHeader = '$enddefinitions';
const note = '$comment The start of this long run is left out. $end\n';

/** A file in blocks of whole lines. */
function* blocksOf(file: number): Generator<Buffer> {
  for (let position = 0, size = blockBytes; ;) {
    const buffer = Buffer.allocUnsafe(size);
    const length = readSync(file, buffer, 0, size, position);
    const whole = buffer.subarray(0, length).lastIndexOf('\n') + 1;
    if (whole > 0) yield buffer.subarray(0, whole);
    else if (length < size) return;
    else size *= 2;
    position += whole;
  }
}

/** Where to cut a block: at the next moment in time, or if there is none, at the block's end. */
function cutAfter(block: Buffer, offset: number): number {
  const moment = block.indexOf('\n#', Math.max(0, offset));
  return moment < 0 ? block.length : moment + 1;
}

/**
 * A VCD file, with the changes up to about the byte `cut` replaced by the values that they lead
 * to. The first piece is the header and those values.
 */
export function* endOf(file: number, cut: number): Generator<Buffer> {
  const values = new LatestValues();
  const header: Buffer[] = [];
  let part: 'header' | 'dropped' | 'kept' = 'header';
  let position = 0;
  for (let block of blocksOf(file)) {
    position += block.length;
    if (part === 'header') {
      const end = block.indexOf(endOfHeader);
      header.push(end < 0 ? block : block.subarray(0, end));
      if (end < 0) continue;
      part = 'dropped';
      block = block.subarray(end);
    }
    if (part === 'dropped') {
      const dropped = cutAfter(block, block.length - (position - cut));
      values.read(block.subarray(0, dropped));
      if (position < cut) continue;
      const declarations = Buffer.concat(header);
      const closing = `${declarations.includes(note) ? '' : note}${endOfHeader} $end\n`;
      yield Buffer.concat([declarations, Buffer.from(closing), values.dump()]);
      part = 'kept';
      block = block.subarray(dropped);
    }
    yield block;
  }
}
