import { findInstalled, GatewrightError, readPackageJson } from '@gatewright/block';

export type Ranges = Record<string, string>;

export interface PackageJson extends Record<string, unknown> {
  name: string;
  version: string;
  private?: boolean;
  dependencies?: Ranges;
  devDependencies?: Ranges;
  peerDependencies?: Ranges;
}

/** One of Gatewright's packages, in a checkout or installed. */
export interface Package {
  readonly folder: string;
  readonly json: PackageJson;
}

export function readPackage(folder: string): Package {
  return { folder, json: readPackageJson(folder) as PackageJson };
}

export function isOwn(name: string): boolean {
  return name.startsWith('@gatewright/');
}

export function installed(name: string, from: Package): Package {
  const folder = findInstalled(name, from.folder);
  if (!folder) throw new GatewrightError(`${from.json.name} needs ${name}, which is not installed`);
  return readPackage(folder);
}

/** These packages, and all of Gatewright's that they need, each once. */
export function withOwnDependencies(roots: readonly Package[]): Package[] {
  const found = new Map(roots.map((root) => [root.json.name, root]));
  for (const parent of found.values()) {
    for (const name of Object.keys(parent.json.dependencies ?? {}).filter(isOwn)) {
      if (!found.has(name)) found.set(name, installed(name, parent));
    }
  }
  return [...found.values()];
}
