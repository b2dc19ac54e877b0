export {
  isOwn,
  type Package,
  type PackageJson,
  readPackage,
  withOwnDependencies,
} from './package.js';
export { stage, tarball, tarballName } from './tarball.js';
export { vendor } from './vendor.js';
