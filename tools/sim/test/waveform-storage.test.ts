import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StimulusLog } from '../src/testbench/stimulus-log.js';
import { endOf } from '../src/vcd/shorten.js';
import { readVcd } from './read-vcd.js';

test('a VCD file that is cut anywhere has the same values from there on', () => {
  // Identifiers that look like a time, a keyword and a vector.
  const ids = ['#', '$', 'b', '1!', '!1', '#1'];
  const isBit = (signal) => signal % 2 === 0;
  const change = ([signal, value]) =>
    isBit(signal) ? `${value % 2}${ids[signal]}\n` : `b${value.toString(2)} ${ids[signal]}\n`;
  const declarations = ids.map((id, at) => `$var wire ${isBit(at) ? 1 : 8} ${id} s${at} $end\n`);
  const opening = `$timescale 1ps $end\n${declarations.join('')}$enddefinitions $end\n#0
$dumpvars\n${ids.map((_, at) => change([at, 0])).join('')}$end\n`;
  const [whole, short] = ['whole', 'short'].map((name) => join(scratchFolder(), name));
  const moments = fc.array(fc.array(fc.tuple(fc.nat(5), fc.nat(255))), { minLength: 1 });

  const property = fc.property(moments, fc.nat(), (changes, position) => {
    const body = changes.map((list, at) => `#${at + 1}000\n${list.map(change).join('')}`).join('');
    writeFileSync(whole, opening + body);
    const file = openSync(whole, 'r');
    writeFileSync(
      short,
      Buffer.concat([...endOf(file, opening.length + (position % body.length))]),
    );
    closeSync(file);
    const [before, after] = [readVcd(whole), readVcd(short)];
    expect(after.end).toBe(before.end);
    expect(readFileSync(short, 'utf8')).toContain('$comment');
    for (const name of ids.map((_, at) => `s${at}`)) {
      const history = before.history(name);
      const [, first] = history.findLast(([time]) => time <= after.start);
      const later = history.filter(([time]) => time > after.start);
      expect(after.history(name)).toEqual([[after.start, first], ...later]);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a stimulus log gives back what it was given', () => {
  const word = fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 2 ** 32 - 1 }));
  const length = fc.constantFrom(undefined, 0, 127, 128, 10_000, 2 ** 36 + 1);
  const calls = fc.sample(fc.tuple(fc.tuple(word, word, word), length), { seed: 1, numRuns: 997 });
  let time = 0;
  // Enough for several pages.
  const given = Array.from({ length: 60_000 }, (_, at) => {
    const [inputs, run] = calls[at % calls.length];
    return `${inputs} ${run === undefined ? undefined : (time += run)}`;
  });
  const log = new StimulusLog(3);
  for (const [inputs, until] of given.map((entry) => entry.split(' '))) {
    const words = Uint32Array.from(inputs.split(','));
    log.append(words, until === 'undefined' ? undefined : Number(until));
  }
  expect(Array.from(log.entries(), ({ inputs, until }) => `${inputs} ${until}`)).toEqual(given);
  log.discard();
});

test('a stimulus log gives up at its limit', () => {
  const log = new StimulusLog(1, 1e6);
  for (let cycle = 1; cycle < 500_000; cycle++) log.append(Uint32Array.of(0), cycle);
  expect(log.lost).toBeUndefined();
  for (let value = 0; value < 200_000; value++) log.append(Uint32Array.of(value), undefined);
  expect(log.lost).toBe('its stimulus takes over 1 MB');
});
