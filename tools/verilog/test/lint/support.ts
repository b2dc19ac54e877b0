import { join } from 'node:path';
import { scratchFolder } from '@gatewright/testing';
import { expect } from 'vitest';
import { lint } from '../../src/index.js';

/** Lints a text whose top module is `t`. */
export function lintText(text, options = {}) {
  const sources = [join(scratchFolder({ 't.sv': text }), 't.sv')];
  return lint({ sources, top: 't', ...options });
}

/** A line that must have findings ends with `//!` and their rules. No other line may have any. */
export async function expectMarkedFindings(text, options = {}) {
  const lines = text.split('\n');
  const marked = lines.flatMap((line) => {
    const rules = line.split('//!')[1]?.trim().split(' ') ?? [];
    return rules.map((rule) => `${rule}: ${line.trim()}`);
  });
  const findings = await lintText(text, options);
  const found = findings.map(({ rule, line }) => `${rule}: ${lines[line - 1].trim()}`);
  expect(found.toSorted()).toEqual(marked.toSorted());
  return findings;
}
