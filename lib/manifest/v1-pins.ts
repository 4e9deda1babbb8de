import type { Place } from './catalogs';
import type { Edits } from './edits';
import { installRootFor, lockfileIn } from './installed';
import { dependencyNames, SECTIONS } from './manifest';
import { overrideTablesIn, pinsOf } from './overrides';
import type { Package } from './packages';
import { V1 } from './sdk-packages';
import { declarationOf, needsV1, siblingOf, usesV1 } from './versions';

/** Tidies the overrides of one install after v1 has left its manifests. */
export function updateV1Pins(edits: Edits, root: string, stillOnV1: Set<Package>): void {
  const { packages } = edits;
  const members = packages.all.filter(pkg => installRootFor(pkg) === root);
  const declaresV1 = (pkg: Package): boolean =>
    SECTIONS.some(section => edits.open(pkg.file).get([section, V1]) !== undefined);
  const pins = pinsOf(edits, root, V1);

  const isStillInstalled = (): boolean =>
    members.some(pkg => stillOnV1.has(pkg) || declaresV1(pkg) || hasLibraryOnV1(edits, pkg)) ||
    (lockfileIn(packages, root)?.releases.some(usesV1) ?? false);
  if (pins.length > 0 && !isStillInstalled()) {
    for (const { file, path } of pins) edits.open(file).remove(path);
  }

  // `$name` stands for the root's own range, and the install fails once there is none.
  const rootPackage = members.find(pkg => pkg.directory === root);
  const range = rootPackage && !declaresV1(rootPackage) && declarationOf(packages, rootPackage, V1)?.range;
  if (range) for (const table of overrideTablesIn(edits, root)) spellOutReferences(edits, table, range);
}

function hasLibraryOnV1({ packages }: Edits, pkg: Package): boolean {
  return dependencyNames(pkg.json).some(name => !siblingOf(packages, pkg, name) && needsV1(packages, pkg, name));
}

function spellOutReferences(edits: Edits, { file, path }: Place, range: string): void {
  const document = edits.open(file);
  if (document.get(path) === `$${V1}`) document.set(path, range);
  for (const key of document.keys(path)) spellOutReferences(edits, { file, path: [...path, key] }, range);
}
