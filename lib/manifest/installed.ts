import path from 'node:path';
import { compare, satisfies, valid, validRange } from 'semver';
import { childOf, upwards, withSlashes } from '../project/paths';
import { readLockfile, toRelease, type Lockfile, type Release } from './lockfile';
import { readManifest } from './manifest';
import type { Package, Packages } from './packages';
import { has, installRootOf } from './workspace';

const lockfilesByProject = new WeakMap<Packages, Map<string, Lockfile | undefined>>();
const installRoots = new WeakMap<Package, string>();

/** The release of a library that `pkg` gets, from node_modules or else the lockfile. One outside `range` is stale. */
export function releaseOf(packages: Packages, pkg: Package, name: string, range?: string): Release | undefined {
  const fits = ({ version }: Release): boolean =>
    valid(version) !== null && (!range || !validRange(range) || satisfies(version, range, { includePrerelease: true }));
  const installed = installedRelease(packages, pkg, name);
  if (installed && fits(installed)) return installed;

  const root = installRootFor(pkg);
  const lockfile = lockfileIn(packages, root);
  const importer = { directory: withSlashes(path.relative(root, pkg.directory)), name: pkg.name };
  const locked = lockfile?.versionFor(importer, name, range);
  const candidates = lockfile?.releases.filter(release => release.name === name && fits(release)) ?? [];
  return (
    candidates.find(({ version }) => version === locked) ?? candidates.sort((a, b) => compare(b.version, a.version))[0]
  );
}

export function installRootFor(pkg: Package): string {
  const root = installRoots.get(pkg) ?? installRootOf(pkg.directory);
  installRoots.set(pkg, root);
  return root;
}

export function lockfileIn(packages: Packages, root: string): Lockfile | undefined {
  const lockfiles = lockfilesByProject.get(packages) ?? new Map<string, Lockfile | undefined>();
  lockfilesByProject.set(packages, lockfiles);
  if (!lockfiles.has(root)) lockfiles.set(root, readLockfile(root));
  return lockfiles.get(root);
}

function installedRelease(packages: Packages, pkg: Package, name: string): Release | undefined {
  // A node_modules above the project belongs to something else.
  const tops = [installRootFor(pkg), ...packages.lineageOf(pkg).map(each => each.directory)];
  const top = tops.reduce((a, b) => (a.length <= b.length ? a : b));
  const file = `node_modules/${name}/package.json`;
  const directory = upwards(pkg.directory, top).find(each => has(each, file));
  const manifest = directory === undefined ? undefined : readManifest(childOf(directory, file));
  return manifest && 'json' in manifest ? toRelease(name, manifest.json.version, { ...manifest.json }) : undefined;
}
