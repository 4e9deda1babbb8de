import { intersects, subset, validRange } from 'semver';
import { childOf } from '../project/paths';
import { catalogEntryFor } from './catalogs';
import type { Edits } from './edits';
import { SECTIONS } from './manifest';
import { floorOf, usesOf, type Floor, type Needs } from './needs';
import { pinsOf, type Pin } from './overrides';
import type { Package } from './packages';
import { CORE, MINIMUM_ZOD_4, V2_PACKAGES } from './sdk-packages';

const ZOD_4 = `^${MINIMUM_ZOD_4}`;

/** An override of zod also reaches the v2 packages, which do not load on zod 3. `needs` are those of one install. */
export function updateZodPins(edits: Edits, root: string, needs: Needs[]): void {
  const used = new Set(needs.flatMap(each => [...usesOf(each).keys()]).filter(name => V2_PACKAGES.has(name)));
  const pkg = needs[0]?.pkg;
  if (!pkg || used.size === 0) return;
  const dependents = [...new Set([CORE, ...used])].filter(name => V2_PACKAGES.get(name)?.dependsOnZod).sort();
  const [onV3, onV4] = ['v3', 'v4'].map(zod => needs.find(each => each.zod === zod));
  const deciding = onV3 ?? onV4;
  const floor = deciding && floorOf(edits.packages, deciding, 'zod');

  for (const pin of pinsOf(edits, root, 'zod')) {
    if (floor) raisePin(edits, root, pkg, pin, floor);
    const range = pinnedRange(edits, root, pkg, pin);
    if (range === undefined || subset(range, `>=${MINIMUM_ZOD_4}`)) continue;
    exempt(edits, pin, dependents);
    if (onV4) edits.note(pin, `This override holds ${onV4.pkg.name} on zod ${range}, but it needs ${ZOD_4}.`);
  }
}

function raisePin(edits: Edits, root: string, pkg: Package, pin: Pin, floor: Floor): void {
  const range = pinnedRange(edits, root, pkg, pin);
  const document = edits.open(pin.file);
  const rootRange = rootZod(edits, root);
  const usable =
    rootRange !== undefined && validRange(rootRange) && subset(rootRange, floor.allowed) ? rootRange : undefined;
  // npm refuses an override that differs from the root's own range.
  if (range !== undefined && !subset(range, floor.allowed)) document.set(pin.path, usable ?? `^${floor.minimum}`);
}

/** What the override comes to after this run's edits. Undefined if it is no range, or cannot apply to zod 4.2. */
function pinnedRange(edits: Edits, root: string, pkg: Package, pin: Pin): string | undefined {
  const selector = /zod@(?:npm:)?(.+)$/.exec(pin.path.at(-1) ?? '')?.[1];
  if (selector && validRange(selector) && !intersects(selector, ZOD_4)) return undefined;
  const value = edits.open(pin.file).getString(pin.path);
  const specifier = (value === '$zod' ? rootZod(edits, root) : value) ?? 'none';
  const entry = catalogEntryFor(pkg, 'zod', specifier);
  const range = entry ? String(edits.open(entry.file).get(entry.path)) : specifier.replace(/^npm:(zod@)?/, '');
  return validRange(range) ? range : undefined;
}

function rootZod(edits: Edits, root: string): string | undefined {
  const document = edits.open(childOf(root, 'package.json'));
  return SECTIONS.map(section => document.getString([section, 'zod'])).find(range => range !== undefined);
}

function exempt(edits: Edits, pin: Pin, dependents: string[]): void {
  const { dialect, path } = pin.table;
  if (dialect === 'bun') {
    const obstacle = `This override forces its zod on the v2 packages, which need ${ZOD_4}, and Bun cannot exempt them.`;
    return edits.note(pin, obstacle);
  }
  const document = edits.open(pin.file);
  // Yarn takes the first pattern that matches, so there the exemptions go on top.
  const first = dialect.startsWith('yarn');
  for (const name of first ? dependents.toReversed() : dependents) {
    const key = { npm: name, pnpm: `${name}>zod`, yarn: `**/${name}/zod`, 'yarn-berry': `${name}/zod` }[dialect];
    const entry = [...path, key];
    const ownPin = document.getString(entry);
    if (dialect === 'npm' && ownPin !== undefined) document.set(entry, { '.': ownPin, zod: ZOD_4 });
    const target = dialect === 'npm' ? [...entry, 'zod'] : entry;
    const placement = { first, before: pin.path.at(-1) };
    if (document.get(target) === undefined) document.set(target, ZOD_4, placement, placement);
  }
}
