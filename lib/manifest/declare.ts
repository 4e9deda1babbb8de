import { gt, satisfies, subset, valid, validRange } from 'semver';
import { catalogEntryFor, keyOf, type Place } from './catalogs';
import type { Edits } from './edits';
import { SECTIONS, sectionsWith, type Section } from './manifest';
import { floorOf, usesOf, type Floor, type Needs, type Use } from './needs';
import type { Package } from './packages';
import { BROUGHT_BY_V1, MINIMUM_NODE, MINIMUM_ZOD_4, NODE_TYPES, SERVER, V1, V2_PACKAGES } from './sdk-packages';
import { declarationOf, declarerOf, siblingOf, versionBroughtBy, versionInUse } from './versions';

/** Makes one package declare what it imports, at versions that work. `all` is every package of the run. */
export function declareNeeds(edits: Edits, needs: Needs, all: Needs[]): void {
  const { packages } = edits;
  const { pkg } = needs;
  const uses = usesOf(needs);
  const declaresV1 = sectionsWith(pkg.json, V1).length > 0;

  for (const name of [...V2_PACKAGES.keys(), ...BROUGHT_BY_V1.keys()]) {
    if (siblingOf(packages, pkg, name)) continue;
    const use = uses.get(name);
    const floor = floorOf(packages, needs, name);
    const declarer = declarerOf(packages, pkg, name);
    const isV2 = V2_PACKAGES.has(name);

    if (name === 'zod' && floor && sharesZodWithV3(edits, needs, all)) {
      const sections = sectionsWith(pkg.json, name);
      for (const section of sections.length > 0 ? sections : sectionsFor(pkg, name, use ?? 'runtime')) {
        add(edits, pkg, section, name, `^${floor.minimum}`);
      }
    } else if (declarer === pkg || (declarer && !(isV2 && declaresV1))) {
      if (floor && (declarer === pkg || use || !isV2)) raise(edits, pkg, declarer, name, floor);
      if (use === 'runtime' && declarer === pkg && declaresV1) shipWhereV1Did(edits, pkg, name);
    } else if (use) {
      for (const section of sectionsFor(pkg, name, use)) {
        const specifier =
          isV2 && floor ? v2Specifier(edits, pkg, section, name, floor) : rangeInUse(edits, pkg, name, floor);
        add(edits, pkg, section, name, specifier);
      }
    }
  }
}

/** For what a library in `section` of `beside` needs, which not every package manager installs by itself. */
export function declarePeer(
  edits: Edits,
  pkg: Package,
  beside: Package,
  section: Section,
  name: string,
  floor: Floor,
): void {
  const declarer = declarerOf(edits.packages, pkg, name);
  if (declarer) return raise(edits, pkg, declarer, name, floor);
  const manifest = edits.open(beside.file);
  if (SECTIONS.some(each => manifest.get([each, name]) !== undefined)) return;
  const specifier = V2_PACKAGES.has(name) ? v2Specifier(edits, beside, section, name, floor) : `^${floor.minimum}`;
  add(edits, beside, section, name, specifier);
}

/** For TypeScript that the run made use one of Node's own modules. */
export function declareNodeTypes(edits: Edits, pkg: Package): void {
  const isDeclared = edits.packages
    .lineageOf(pkg)
    .some(({ json }) => NODE_TYPES.some(name => sectionsWith(json, name).length > 0));
  if (!isDeclared) add(edits, pkg, 'devDependencies', '@types/node', `^${MINIMUM_NODE}.0.0`);
}

/** One shared declaration cannot serve both majors, so the package that moves gets a range of its own. */
function sharesZodWithV3({ packages }: Edits, needs: Needs, all: Needs[]): boolean {
  const keyFor = ({ pkg }: Needs): string | undefined => declarationOf(packages, pkg, 'zod')?.key;
  const key = needs.zod === 'v4' ? keyFor(needs) : undefined;
  const staysOnZod3 = (other: Needs): boolean =>
    other.zod === 'v3' && !satisfies(MINIMUM_ZOD_4, floorOf(packages, other, 'zod')?.allowed ?? '*');
  return key !== undefined && all.some(other => staysOnZod3(other) && keyFor(other) === key);
}

function sectionsFor(pkg: Package, name: string, use: Use): Section[] {
  if (use === 'test') return ['devDependencies'];
  const ofV1 = sectionsWith(pkg.json, V1);
  const sections = ofV1.length > 0 ? ofV1 : sectionsWith(pkg.json, SERVER);
  if (sections.length === 0) return ['dependencies'];
  if (V2_PACKAGES.has(name)) return sections;
  // Those who supply the SDK as a peer never chose its dependencies, and are not asked to now.
  const shipped = sections.find(section => section !== 'devDependencies') ?? 'devDependencies';
  return [shipped === 'peerDependencies' ? 'dependencies' : shipped];
}

/** Where v1 came from a catalog, or was pinned to one release, so are its successors. */
function v2Specifier(edits: Edits, pkg: Package, section: Section, name: string, floor: Floor): string {
  const declarer = declarerOf(edits.packages, pkg, V1) ?? pkg;
  const [usual = section] = sectionsWith(declarer.json, V1);
  const v1Specifier = declarer.json[section]?.[V1] ?? declarer.json[usual]?.[V1] ?? '';
  const v1Entry = catalogEntryFor(pkg, V1, v1Specifier);
  const range = valid(v1Entry?.range ?? v1Specifier) ? floor.minimum : `^${floor.minimum}`;
  if (!v1Entry) return range;

  const catalog = edits.open(v1Entry.file);
  const path = v1Entry.path.with(-1, name);
  if (catalog.get(path) === undefined) catalog.set(path, range, { before: V1 });
  else raiseEntry(edits, pkg, { file: v1Entry.file, path }, floor);
  return v1Specifier;
}

function rangeInUse({ packages }: Edits, pkg: Package, name: string, floor: Floor | undefined): string {
  const version = versionInUse(packages, pkg, name) ?? versionBroughtBy('*', name) ?? '0.0.0';
  return `^${floor && gt(floor.minimum, version) ? floor.minimum : version}`;
}

function add(edits: Edits, pkg: Package, section: Section, name: string, specifier: string): void {
  const document = edits.open(pkg.file);
  const beside = section === 'dependencies' ? { before: 'devDependencies' } : { after: 'dependencies' };
  document.set([section, name], specifier, { before: V1 }, beside);
  if (section !== 'peerDependencies') return;
  notePeerChange(edits, pkg, name);
  if (V2_PACKAGES.has(name) && pkg.json.peerDependenciesMeta?.[V1]?.optional) {
    document.set(['peerDependenciesMeta', name], { optional: true }, { before: V1 });
  }
}

/** A production install leaves out devDependencies. Until now, v1 was there to make up for that. */
function shipWhereV1Did(edits: Edits, pkg: Package, name: string): void {
  const document = edits.open(pkg.file);
  const specifier = document.getString(['devDependencies', name]);
  const sections = sectionsFor(pkg, name, 'runtime').filter(section => section !== 'devDependencies');
  if (specifier === undefined || sectionsWith(pkg.json, name).length > 1) return;
  for (const section of sections) add(edits, pkg, section, name, specifier);
  if (sections.some(section => section !== 'peerDependencies')) document.remove(['devDependencies', name]);
}

export function raise(edits: Edits, pkg: Package, declarer: Package, name: string, floor: Floor): void {
  for (const section of sectionsWith(declarer.json, name)) {
    const own = { file: declarer.file, path: [section, name] };
    const place = catalogEntryFor(declarer, name, declarer.json[section]?.[name] ?? '') ?? own;
    if (!raiseEntry(edits, pkg, place, floor)) continue;
    if (section === 'peerDependencies') notePeerChange(edits, declarer, name);
    if (place !== own) noteOtherCatalogUsers(edits, pkg, place, name);
  }
}

/** Returns whether the entry changed. */
function raiseEntry(edits: Edits, pkg: Package, place: Place, floor: Floor): boolean {
  const name = place.path.at(-1) ?? '';
  const document = edits.open(place.file);
  const specifier = String(document.get(place.path));
  const range = specifier.replace(`npm:${name}@`, '');
  if (validRange(range)) {
    if (subset(range, floor.allowed)) return false;
  } else {
    const version = versionInUse(edits.packages, pkg, name);
    if (version && satisfies(version, floor.allowed)) return false;
    // A tag can be swapped for a range. A path, a URL or a fork is a choice that a range would undo.
    if (/[:/]/.test(range)) {
      edits.note(place, `${name} comes from "${specifier}", which was left as it is. It has to be ${floor.allowed}.`);
      return false;
    }
  }
  document.set(place.path, `^${floor.minimum}`);
  return true;
}

function notePeerChange(edits: Edits, pkg: Package, name: string): void {
  edits.note(
    { file: pkg.file, path: ['peerDependencies', name] },
    `The peer dependencies have changed, which is a major change for those who install ${pkg.name}.`,
  );
}

function noteOtherCatalogUsers(edits: Edits, pkg: Package, entry: Place, name: string): void {
  const { packages } = edits;
  const others = packages.all.filter(each => each !== pkg && declarationOf(packages, each, name)?.key === keyOf(entry));
  if (others.length === 0) return;
  edits.note(entry, `${name} was raised in the catalog, which also moves ${others.map(each => each.name).join(', ')}.`);
}
