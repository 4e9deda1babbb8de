import { declareNeeds } from './declare';
import { Edits, type ManifestUpdate } from './edits';
import { raiseNodeEngine } from './engines';
import { installRootFor } from './installed';
import { runsOnV2, type Needs } from './needs';
import type { Package, Packages } from './packages';
import { removeV1, removeV1FromCatalogs } from './remove-v1';
import { updateV1Pins } from './v1-pins';
import { updateZodPins } from './zod-pins';

export type { ManifestUpdate, Needs };

/**
 * Works out the manifest changes, and writes nothing.
 * `stillOnV1` is every package, in or outside the target, that has a file which still imports v1.
 */
export function updateManifests(packages: Packages, needs: Needs[], stillOnV1: Set<Package>): ManifestUpdate {
  const edits = new Edits(packages);
  // v1 goes last, because its entry shows where the new ones belong.
  for (const each of needs) {
    declareNeeds(edits, each, needs);
    if (runsOnV2(each.imports)) raiseNodeEngine(edits, each.pkg);
  }
  const migrated = needs.map(({ pkg }) => pkg);
  removeV1(edits, migrated, stillOnV1);

  for (const root of new Set(migrated.map(installRootFor))) {
    const inThisInstall = needs.filter(({ pkg }) => installRootFor(pkg) === root);
    updateZodPins(edits, root, inThisInstall);
    updateV1Pins(edits, root, stillOnV1);
  }
  removeV1FromCatalogs(edits);
  return edits.result();
}
