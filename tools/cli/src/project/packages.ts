import { fileURLToPath } from 'node:url';
import { didYouMean, GatewrightError } from '@gatewright/block';
import { type Package, readPackage, vendor, withOwnDependencies } from '@gatewright/pack';

const scope = '@gatewright/';

/** Puts packages into a project, taking them from beside this command. Returns all their names. */
export function vendorPackages(project: string, names: readonly string[]): Promise<string[]> {
  const command = readPackage(fileURLToPath(new URL('../..', import.meta.url)));
  const available = withOwnDependencies([command]);
  const byName = new Map(available.map((each) => [each.json.name.replace(scope, ''), each]));

  const wanted = names.map((name): Package => {
    const shortName = name.toLowerCase().replace(scope, '');
    const found = byName.get(shortName);
    if (found) return found;
    const suggestion = didYouMean(shortName, [...byName.keys()]);
    throw new GatewrightError(`Gatewright has no package "${name}".${suggestion}`);
  });
  return vendor(project, wanted, available);
}
