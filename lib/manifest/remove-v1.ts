import { isWithin } from '../project/paths';
import { readSource } from '../project/read-source';
import { catalogEntryFor, keyOf, type Place } from './catalogs';
import type { Edits } from './edits';
import { installRootFor } from './installed';
import { dependencyNames, SECTIONS, sectionsWith } from './manifest';
import { overrideTablesIn } from './overrides';
import type { Package, Packages } from './packages';
import { V1 } from './sdk-packages';
import { declarerOf, dependencyRelease, siblingOf } from './versions';

/** Takes v1 out of the migrated packages, and out of those that they are nested in, where nothing relies on it. */
export function removeV1(edits: Edits, migrated: Package[], stillOnV1: Set<Package>): void {
  const { packages } = edits;
  const reliedOn = new Set([...stillOnV1].map(pkg => declarerOf(packages, pkg, V1)));

  for (const pkg of new Set(migrated.flatMap(each => packages.lineageOf(each)))) {
    const sections = sectionsWith(pkg.json, V1);
    if (sections.length === 0 || reliedOn.has(pkg) || mayServeUnreadPackage(packages, pkg)) continue;
    const askers = peersAskingForV1(packages, pkg, stillOnV1).filter(name => !isRaised(edits, pkg, name));
    if (askers.length > 0) {
      const place = { file: pkg.file, path: [sections[0] ?? '', V1] };
      edits.note(place, `Nothing imports ${V1} now, but it stays as a peer dependency of ${askers.join(', ')}.`);
      continue;
    }
    const document = edits.open(pkg.file);
    for (const section of [...sections, 'peerDependenciesMeta', 'dependenciesMeta']) document.remove([section, V1]);
    for (const field of ['bundleDependencies', 'bundledDependencies']) {
      const bundled = document.get([field]);
      if (!Array.isArray(bundled) || !bundled.includes(V1)) continue;
      edits.note({ file: pkg.file, path: [field] }, `${field} still names ${V1} instead of the v2 packages.`);
    }
  }
}

/** Drops the catalog entries for v1 that this run left without a user. */
export function removeV1FromCatalogs(edits: Edits): void {
  const { all } = edits.packages;
  const entriesOf = (pkg: Package, specifiers: (string | undefined)[]): Place[] =>
    specifiers.flatMap(specifier => catalogEntryFor(pkg, V1, specifier ?? '') ?? []);

  const before = all.flatMap(pkg =>
    entriesOf(
      pkg,
      SECTIONS.map(section => pkg.json[section]?.[V1]),
    ),
  );
  if (before.length === 0 || edits.packages.problems.length > 0) return;
  const after = all.flatMap(pkg => {
    const places = [
      ...SECTIONS.map(section => ({ file: pkg.file, path: [section] })),
      ...overrideTablesIn(edits, installRootFor(pkg)),
    ];
    return entriesOf(
      pkg,
      places.map(({ file, path }) => edits.open(file).getString([...path, V1])),
    );
  });
  const used = new Set(after.map(keyOf));
  for (const entry of before) if (!used.has(keyOf(entry))) edits.open(entry.file).remove(entry.path);
}

/** The files under a manifest that does not parse have no owner, so no one has said whether they import v1. */
function mayServeUnreadPackage(packages: Packages, pkg: Package): boolean {
  return packages.problems.some(({ file }) => isWithin(file, pkg.directory) && !readSource(file).text.includes(V1));
}

/** The release that is installed or locked then says nothing of the one that will be. */
function isRaised(edits: Edits, pkg: Package, name: string): boolean {
  const manifest = edits.open(pkg.file);
  return sectionsWith(pkg.json, name).some(section => manifest.get([section, name]) !== pkg.json[section]?.[name]);
}

function peersAskingForV1(packages: Packages, declarer: Package, stillOnV1: Set<Package>): string[] {
  const users = packages.all.filter(pkg => declarerOf(packages, pkg, V1) === declarer);
  const askers = users.flatMap(pkg =>
    dependencyNames(pkg.json).filter(name => {
      const sibling = siblingOf(packages, pkg, name);
      if (sibling && !stillOnV1.has(sibling)) return false;
      const release = dependencyRelease(packages, pkg, name);
      return release && V1 in release.peerDependencies && !release.optionalPeers.includes(V1);
    }),
  );
  return [...new Set(askers)];
}
