import { reportOldLib } from './compiler-lib';
import { declareNeeds } from './declare';
import type { Edits } from './edits';
import { raiseNodeEngine } from './engines';
import { installRootFor } from './installed';
import { runsOnV2, type Needs } from './needs';
import type { Package } from './packages';
import { removeV1, removeV1FromCatalogs } from './remove-v1';
import { reportV1Patches } from './v1-patches';
import { updateV1Pins } from './v1-pins';
import { updateZodPins } from './zod-pins';

export type { Needs };

/** `stillOnV1` is every package, in or outside the target, that has a file which still imports v1. */
export function updateManifests(edits: Edits, needs: Needs[], stillOnV1: Set<Package>): void {
  for (const each of needs) {
    declareNeeds(edits, each, needs);
    if (!runsOnV2(each.imports)) continue;
    raiseNodeEngine(edits, each.pkg);
    reportOldLib(edits, each.pkg);
  }
  // A patched v1 stays: it is what a later `check` goes by, and an install fails on a patch that has no package.
  const patched = needs.filter(each => reportV1Patches(edits, each)).map(({ pkg }) => pkg);
  const keepingV1 = new Set([...stillOnV1, ...patched]);
  const migrated = needs.map(({ pkg }) => pkg);
  const roots = new Set(migrated.map(installRootFor));
  // v1's entry shows where new ones belong, and a library that is raised later may stop asking for it.
  edits.atLast(() => {
    removeV1(edits, migrated, keepingV1);
    for (const root of roots) updateV1Pins(edits, root, keepingV1);
    removeV1FromCatalogs(edits);
  });

  for (const root of roots) {
    const inThisInstall = needs.filter(({ pkg }) => installRootFor(pkg) === root);
    updateZodPins(edits, root, inThisInstall);
  }
}
