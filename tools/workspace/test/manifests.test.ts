import { isOwn, readPackage } from '@gatewright/pack';
import { expect, test } from 'vitest';
import { publicPackages, root } from '../src/checkout.js';

test('the root depends on every library that the packages do, for installs from git', () => {
  const libraries = publicPackages()
    .flatMap(({ json }) => Object.entries(json.dependencies ?? {}))
    .filter(([name]) => !isOwn(name));
  const { dependencies } = readPackage(root).json;
  expect(dependencies).toEqual(Object.fromEntries(libraries));
  for (const [name, range] of libraries) expect(range, name).toBe(dependencies[name]);
});
