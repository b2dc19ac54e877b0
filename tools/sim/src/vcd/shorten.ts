import { readSync, writeFileSync } from 'node:fs';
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
 * Copies a VCD file, with the changes up to about the byte `cut` replaced by the values that they
 * lead to. Returns the size of the copy's header and those values.
 */
export function copyEnd(from: number, to: number, cut: number): number {
  const values = new LatestValues();
  const header: Buffer[] = [];
  let inHeader = true;
  let opening: Buffer | undefined;
  let position = 0;
  for (let block of blocksOf(from)) {
    position += block.length;
    if (inHeader) {
      const end = block.indexOf(endOfHeader);
      header.push(end < 0 ? block : block.subarray(0, end));
      if (end < 0) continue;
      inHeader = false;
      block = block.subarray(end);
    }
    if (!opening) {
      const dropped = cutAfter(block, block.length - (position - cut));
      values.read(block.subarray(0, dropped));
      if (position < cut) continue;
      const declarations = Buffer.concat(header);
      const closing = `${declarations.includes(note) ? '' : note}${endOfHeader} $end\n`;
      opening = Buffer.concat([declarations, Buffer.from(closing), values.dump()]);
      writeFileSync(to, opening);
      block = block.subarray(dropped);
    }
    writeFileSync(to, block);
  }
  return opening?.length ?? 0;
}
