import { intersects, major, validRange } from 'semver';
import { declarePeer, raise } from './declare';
import type { Edits } from './edits';
import { dependencyNames, sectionsWith } from './manifest';
import { atLeast, type LibraryRaise, type Needs } from './needs';
import { V2_PACKAGES } from './sdk-packages';
import { declarerOf, dependencyRelease, versionInUse } from './versions';

export function raiseLibrary(edits: Edits, { pkg, name, family, minimum, peers = {} }: LibraryRaise): void {
  const { packages } = edits;
  const declarer = declarerOf(packages, pkg, name) ?? pkg;
  const isInStep = (other: string): boolean =>
    other === name || (family.test(other) && major(versionInUse(packages, pkg, other) ?? '0.0.0') === major(minimum));
  for (const each of dependencyNames(declarer.json).filter(isInStep))
    raise(edits, pkg, declarer, each, atLeast(minimum));
  const [section = 'dependencies'] = sectionsWith(declarer.json, name);
  for (const [peer, since] of Object.entries(peers)) declarePeer(edits, pkg, declarer, section, peer, atLeast(since));
  const place = { file: declarer.file, path: [section, name] };
  edits.note(place, `${name} has to be at least ${minimum}, because older releases do not work with v2.`);
}

/** npm refuses to install a package beside a library whose peer range leaves it out. */
export function noteV2Peers(edits: Edits, { pkg, imports }: Needs): void {
  for (const library of dependencyNames(pkg.json).filter(name => !V2_PACKAGES.has(name))) {
    const peers = dependencyRelease(edits.packages, pkg, library)?.peerDependencies ?? {};
    for (const [name, { minimum }] of V2_PACKAGES) {
      const range = peers[name];
      if (!imports.has(name) || !range || !validRange(range) || intersects(range, `^${minimum}`)) continue;
      const place = { file: pkg.file, path: [...sectionsWith(pkg.json, library).slice(0, 1), library] };
      edits.note(
        place,
        `${library} asks for ${name} ${range}, and this code needs ^${minimum}. npm needs an override to install both.`,
      );
    }
  }
}
