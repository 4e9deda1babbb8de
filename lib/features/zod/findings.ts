// What the final code asks of the manifests, and what it leaves for a person.
import { gte, lt } from 'semver';
import { groupBy } from '../../collections';
import type { Needs } from '../../manifest/needs';
import type { Package } from '../../manifest/packages';
import { MANIFEST } from '../../manifest/rule';
import { MINIMUM_ZOD_4 } from '../../manifest/sdk-packages';
import { fact, packageOf, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier } from '../../sdk/specifier';
import type { Node } from '../../source/ast';
import { customMethodSchemas, mixedWithSdk } from './crossings';
import { demands, isZod3Adapter, type Demand } from './demands';
import { filesByPackage } from './groups';
import { zodImportsOf, zodVersionOf } from './majors';
import { needingOldListing } from './old-listing';
import { librariesOnZod3, planOf, type Obstacle, type Plan } from './plan';
import { ZOD_VERSION, ZOD_KEPT } from './rules';

/** The first release with the Standard Schema interface, which is all that a custom method needs. */
const STANDARD_SCHEMA_SINCE = '3.24.0';
const OBSTACLES_NAMED = 3;

const makersOf = (demands: Demand[], major: number): Set<Package | undefined> =>
  new Set(demands.flatMap(({ origins }) => origins.filter(origin => origin.major === major).map(({ pkg }) => pkg)));

const adapted = fact(analysis =>
  demands(analysis).filter(({ form, node }) => form === 'adapted' && isZod3Adapter(analysis.flow, node)),
);
const makersOfZod4 = fact(analysis => makersOf(demands(analysis), 4));
const onAdapter = fact(analysis => {
  const users = adapted(analysis).map(({ node }) => packageOf(analysis, node));
  return new Set([...users, ...makersOf(adapted(analysis), 3)]);
});
const makersOnAdapter = fact(analysis => makersOf(adapted(analysis), 3));
const withCustomMethods = fact(
  analysis => new Set(customMethodSchemas(analysis).map(node => packageOf(analysis, node))),
);

export function zodFor(analysis: Analysis, pkg: Package): Needs['zod'] {
  const version = zodVersionOf(analysis, pkg);
  const isOnZod4 = version === undefined || gte(version, '4.0.0');
  const plan = planOf(analysis, pkg);
  // The code has the last word: another transform may since have removed what stood in the way.
  const isAdapted = plan?.members.some(member => makersOnAdapter(analysis).has(member));
  if (plan?.action === 'upgrade' && !isAdapted) return 'v4';
  if (isOnZod4 && makersOfZod4(analysis).has(pkg)) return 'v4';
  if (onAdapter(analysis).has(pkg)) return 'v3';
  return version && lt(version, STANDARD_SCHEMA_SINCE) && withCustomMethods(analysis).has(pkg) ? 'v3' : 'leave';
}

/** The schemas that will fail on v2. `movesToZod4` tells which packages get a newer zod from this run. */
function failingSchemas(analysis: Analysis, movesToZod4: (pkg: Package | undefined) => boolean): Observation[] {
  const isTooOld = (pkg: Package | undefined): boolean =>
    lt(zodVersionOf(analysis, pkg) ?? MINIMUM_ZOD_4, MINIMUM_ZOD_4);
  const isRaised = (pkg: Package | undefined): boolean =>
    planOf(analysis, pkg)?.action === 'upgrade' && movesToZod4(pkg);
  const unadapted = demands(analysis).filter(({ form }) => form !== 'adapted');
  // One TODO speaks for all the schemas of a registration.
  const ofSites = unadapted.flatMap(({ site, node, origins }) => {
    const place = site?.call ?? node;
    if (origins.some(({ major, pkg }) => major === 3 && !isRaised(pkg)))
      return [observe(ZOD_VERSION, place, 'This schema is of zod 3, so v2 will fail to register or list it.')];
    const stale = origins.find(({ pkg }) => isTooOld(pkg) && !movesToZod4(pkg));
    const obstacle = `This schema is of zod ${stale && zodVersionOf(analysis, stale.pkg)}, whose descriptions v2 cannot list.`;
    return stale ? [observe(ZOD_VERSION, place, obstacle)] : [];
  });
  const mixed = mixedWithSdk(analysis).filter(node => !isRaised(packageOf(analysis, node)));
  const obstacle = "The SDK's schemas are of zod 4 in v2, and do not work together with zod 3 here.";
  const unlistable = needingOldListing(analysis).map(({ site, node, obstacle }) =>
    observe(ZOD_VERSION, site?.call ?? node, obstacle, 'listing'),
  );
  return [...ofSites, ...unlistable, ...mixed.map(node => observe(ZOD_VERSION, node, obstacle))];
}

/** For a run without the zod transform, which changes no zod. Code that is still on v1 works as it did. */
export function unmigratedZod(analysis: Analysis): Observation[] {
  const importsV2 = (node: Node): boolean => packagesOnV2(analysis).has(packageOf(analysis, node));
  if (packagesOnV2(analysis).size === 0) return [];
  return failingSchemas(analysis, () => false).filter(({ node }) => importsV2(node));
}

const packagesOnV2 = fact(analysis => {
  const files = analysis.files.filter(file =>
    moduleReferencesOf(file).some(({ specifier }) => parseSpecifier(specifier)?.isV1 === false),
  );
  return new Set(files.map(file => packageOf(analysis, file.program)));
});

export function inspectZod(analysis: Analysis): Observation[] {
  const movesToZod4 = (pkg: Package | undefined): boolean =>
    analysis.project.isWhole && pkg !== undefined && zodFor(analysis, pkg) === 'v4';
  return [...failingSchemas(analysis, movesToZod4), ...keptNotes(analysis), ...peerConflicts(analysis)];
}

function keptNotes(analysis: Analysis): Observation[] {
  const planAt = ({ origins }: Demand): Plan | undefined =>
    planOf(analysis, origins.find(({ major }) => major === 3)?.pkg);
  return [...groupBy(adapted(analysis), planAt)].flatMap(([plan, [first]]) => {
    if (!first) return [];
    const libraries = first.origins.flatMap(({ library }) =>
      library ? [{ reason: `${library} makes zod 3 schemas` }] : [],
    );
    return [observe(ZOD_KEPT, first.node, describeObstacles(plan?.obstacles ?? libraries))];
  });
}

function describeObstacles(obstacles: Obstacle[]): Observation['obstacle'] {
  const kinds = [...groupBy(obstacles, ({ reason }) => reason).values()].flatMap(([first]) => first ?? []);
  if (kinds.length === 0) return ['zod 3 stays, behind an adapter. Nothing in the code stands in the way of zod 4.'];
  const named = kinds
    .slice(0, OBSTACLES_NAMED)
    .flatMap(({ reason, node }) => (node ? [` ${reason} (`, node, ').'] : [` ${reason}.`]));
  const others = kinds.length - OBSTACLES_NAMED;
  return [
    'zod 3 stays, behind an adapter.',
    ...named,
    others > 0 ? ` There ${others === 1 ? 'is' : 'are'} ${others} more.` : '',
  ];
}

function peerConflicts(analysis: Analysis): Observation[] {
  return [...filesByPackage(analysis)].flatMap(([pkg, files]) => {
    const libraries = pkg && planOf(analysis, pkg)?.action === 'upgrade' ? librariesOnZod3(analysis, pkg) : [];
    const place = libraries.length > 0 && files.flatMap(zodImportsOf).find(({ source }) => source)?.source;
    const obstacle = `zod moves to 4, and the install may fail until you upgrade ${libraries.join(', ')} too.`;
    return place ? [observe(MANIFEST, place, obstacle)] : [];
  });
}
