import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import { checkedDesign, readNetlist } from '../../src/index.js';

/** A design whose top module is `top`, from one file's text or from several files by their names. */
export function designOf(given, options = {}) {
  const files = typeof given === 'string' || Buffer.isBuffer(given) ? { 'top.v': given } : given;
  const folder = scratchFolder(files);
  const sources = Object.keys(files)
    .filter((name) => name.endsWith('v'))
    .map((name) => join(folder, name));
  return checkedDesign({ sources, top: 'top', ...options });
}

export function read(files, { purpose = 'simulation', ...options } = {}) {
  return readNetlist(designOf(files, options), purpose);
}

/** The value of each output, all of which must be constant. */
export async function outputsOf(files, options) {
  const { module } = await read(files, options);
  const outputs = Object.entries(module.ports).filter(([, port]) => port.direction === 'output');
  return Object.fromEntries(
    outputs.map(([name, { bits }]) => {
      if (bits.some((bit) => bit !== '0' && bit !== '1'))
        throw new Error(`${name} is not constant`);
      return [name, Number.parseInt(bits.toReversed().join(''), 2)];
    }),
  );
}
