import { readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { type BlockPackage, didYouMean } from '@gatewright/block';
import { type Finding, finding, type Rule, severities } from './rules.js';

/** What comments or a manifest waive, and what is wrong with their waivers. */
export interface Waivers {
  readonly covers: (finding: Finding) => boolean;
  readonly faults: readonly Finding[];
}

const neverWaived: readonly string[] = ['compile', 'bad-waiver'];
const waivable = Object.keys(severities).filter((rule) => !neverWaived.includes(rule));

export const isWaivable = (name: string): name is Rule => waivable.includes(name);

export function whyNotWaivable(name: string): string {
  return neverWaived.includes(name)
    ? `the rule ${name} cannot be waived`
    : `there is no rule "${name}".${didYouMean(name, waivable)}`;
}

const isWithin = (file: string, path: string): boolean =>
  file === path || file.startsWith(path + sep);

/** A dependency's waivers hold for its own files, and the root package's for the whole design. */
export function manifestWaivers({ folder, manifest }: BlockPackage, isRoot: boolean): Waivers {
  const manifestFile = join(folder, 'package.json');
  const fault = (message: string, value: string): Finding => {
    const lines = readFileSync(manifestFile, 'utf8').split('\n');
    const at = lines.findIndex((line) => line.includes(JSON.stringify(value)));
    return finding('bad-waiver', message, { file: manifestFile, line: Math.max(at, 0) + 1 });
  };
  const waivers = manifest.lint?.waive ?? [];
  const faults = waivers.flatMap(({ rule, file }) => {
    if (!isWaivable(rule)) return [fault(whyNotWaivable(rule), rule)];
    if (file === undefined || statSync(join(folder, file), { throwIfNoEntry: false })) return [];
    return [fault(`there is no file or folder ${file}`, file)];
  });
  const covers = (found: Finding): boolean =>
    waivers.some(({ rule, file }) => {
      if (rule !== found.rule || !isWaivable(rule)) return false;
      return (isRoot && file === undefined) || isWithin(found.file, resolve(folder, file ?? '.'));
    });
  return { covers, faults };
}
