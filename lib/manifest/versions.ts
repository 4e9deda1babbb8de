import { intersects, minVersion, validRange } from 'semver';
import { getOrCreate } from '../collections';
import { catalogEntryFor, keyOf } from './catalogs';
import { installRootFor, releaseOf } from './installed';
import { toRelease, type Release } from './lockfile';
import { dependencyNames, sectionsWith } from './manifest';
import type { Package, Packages } from './packages';
import { BROUGHT_BY_V1, MINIMUM_ZOD_4, V1, V2_PACKAGES } from './sdk-packages';

export interface Declaration {
  /** With `catalog:` resolved. */
  range: string;
  /** The same for all packages that share the declaration: a hoisted entry, or one in a catalog. */
  key: string;
}

/** The package whose manifest declares `name` for `pkg`: itself, or one that it is nested in. */
export function declarerOf(packages: Packages, pkg: Package, name: string): Package | undefined {
  // Outside a workspace, a package with its own v1 has its own node_modules, which hides the ones above.
  const standsAlone = sectionsWith(pkg.json, V1).length > 0 && installRootFor(pkg) === pkg.directory;
  return (standsAlone ? [pkg] : packages.lineageOf(pkg)).find(each => sectionsWith(each.json, name).length > 0);
}

export function declarationOf(packages: Packages, pkg: Package, name: string): Declaration | undefined {
  const declarer = declarerOf(packages, pkg, name);
  const [section] = declarer ? sectionsWith(declarer.json, name) : [];
  if (!declarer || !section) return undefined;
  const specifier = declarer.json[section]?.[name] ?? '';
  const entry = catalogEntryFor(declarer, name, specifier) ?? { file: declarer.file, path: [name], range: specifier };
  return { range: entry.range.replace(`npm:${name}@`, ''), key: keyOf(entry) };
}

const versionsInUse = new WeakMap<Package, Map<string, string | undefined>>();

/** Undefined when nothing says: for `*`, a tag or a URL that is neither installed nor locked. */
export function versionInUse(packages: Packages, pkg: Package, name: string): string | undefined {
  if (!versionsInUse.has(pkg)) versionsInUse.set(pkg, new Map());
  return getOrCreate(versionsInUse.get(pkg)!, name, () => findVersion(packages, pkg, name));
}

function findVersion(packages: Packages, pkg: Package, name: string): string | undefined {
  const range = declarationOf(packages, pkg, name)?.range;
  const release = releaseOf(packages, pkg, name, range);
  if (release) return release.version;
  if (range !== undefined) {
    const minimum = validRange(range) ? minVersion(range)?.version : undefined;
    return minimum === '0.0.0' ? undefined : minimum;
  }
  const v1Range = declarationOf(packages, pkg, V1)?.range;
  const v1 = releaseOf(packages, pkg, V1, v1Range)?.version ?? v1Range;
  if (v1 !== undefined) return versionBroughtBy(v1, name);
  const isOnV2 = [...V2_PACKAGES.keys()].some(each => declarerOf(packages, pkg, each));
  return isOnV2 ? versionBroughtBy('*', name) : undefined;
}

/** What a fresh install of the newest v1 in `v1Range` gives for one of v1's own dependencies. */
export function versionBroughtBy(v1Range: string, name: string): string | undefined {
  const range = validRange(v1Range) ?? '*';
  return Object.entries(BROUGHT_BY_V1.get(name) ?? {}).findLast(([since]) => intersects(range, `>=${since}`))?.[1];
}

/** Whether a library depends or peer-depends on v1. Undefined when it is neither installed nor locked. */
export function needsV1(packages: Packages, pkg: Package, dependency: string): boolean | undefined {
  const release = dependencyRelease(packages, pkg, dependency);
  return release && usesV1(release);
}

export function usesV1(release: Release): boolean {
  return V1 in release.dependencies || V1 in release.peerDependencies;
}

/** Direct dependencies whose zod peer range admits nothing from 4.2 on. */
export function dependenciesNeedingZod3(packages: Packages, pkg: Package): string[] {
  return dependencyNames(pkg.json).filter(name => {
    const range = name === V1 ? undefined : dependencyRelease(packages, pkg, name)?.peerDependencies.zod;
    return range !== undefined && validRange(range) !== null && !intersects(range, `^${MINIMUM_ZOD_4}`);
  });
}

export function dependencyRelease(packages: Packages, pkg: Package, name: string): Release | undefined {
  const sibling = siblingOf(packages, pkg, name);
  if (sibling) return toRelease(name, sibling.json.version, { ...sibling.json });
  return releaseOf(packages, pkg, name, declarationOf(packages, pkg, name)?.range);
}

/** The package of that name in the same workspace. */
export function siblingOf(packages: Packages, pkg: Package, name: string): Package | undefined {
  const named = packages.byName(name);
  return named && installRootFor(named) === installRootFor(pkg) ? named : undefined;
}
