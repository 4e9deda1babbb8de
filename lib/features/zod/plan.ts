// Decides, for each group of packages on zod 3, whether it stays as it is, moves to zod 4, or gets the adapter.
import { groupBy } from '../../collections';
import { sectionsWith } from '../../manifest/manifest';
import type { Package } from '../../manifest/packages';
import { dependenciesNeedingZod3 } from '../../manifest/versions';
import { fact, packageOf, type Analysis } from '../../mcp/analysis';
import { moduleReferencesOf } from '../../sdk/module-references';
import { isZodSpecifier, parseSpecifier } from '../../sdk/specifier';
import type { Node } from '../../source/ast';
import { oneLine } from '../../source/print';
import type { SourceFile } from '../../source/source-file';
import { CONVERTER, handedToLibraries, mixedWithSdk } from './crossings';
import { demands, type Demand } from './demands';
import type { Difference } from './difference';
import { differences } from './differences';
import { filesByPackage, zodGroups } from './groups';
import { majorOf, zodImportsOf, type Origin } from './majors';
import { unreadZodFiles } from './unread-files';
import { caughtErrorReads, unseenSchemas } from './unseen';

export interface Obstacle {
  reason: string;
  node?: Node;
}

export interface Plan {
  action: 'leave' | 'upgrade' | 'keep';
  members: Package[];
  obstacles: Obstacle[];
}

export const allDifferences = fact(analysis =>
  [differences, handedToLibraries, unseenSchemas, caughtErrorReads].flatMap(find => find(analysis)),
);

const differencesByPackage = fact(analysis =>
  groupBy(allDifferences(analysis), ({ node }) => packageOf(analysis, node)),
);
const zod3Origins = fact(analysis => {
  const origins = demands(analysis).flatMap(demand => demand.origins.filter(({ major }) => major === 3));
  return groupBy(origins, ({ pkg }) => pkg);
});

/** The packages whose zod 3 cannot stay as it is, and those whose `zod/v4` needs a newer release. */
const packagesInNeed = fact(analysis => {
  const isTooOld = ({ major, pkg }: Origin): boolean => major === 3 || majorOf(analysis, 'zod', pkg) === 3;
  const makers = demands(analysis).flatMap(({ origins }) => origins.filter(isTooOld).map(({ pkg }) => pkg));
  return new Set([...makers, ...mixedWithSdk(analysis).map(node => packageOf(analysis, node))]);
});

const plans = fact(analysis => {
  const all = zodGroups(analysis).map(members => planFor(analysis, members));
  return new Map(all.flatMap(plan => plan.members.map(pkg => [pkg, plan] as const)));
});

/** Nothing for a package that has no zod 3. */
export const planOf = (analysis: Analysis, pkg: Package | undefined): Plan | undefined =>
  pkg && plans(analysis).get(pkg);

export const isUpgraded = (analysis: Analysis, node: Node): boolean =>
  planOf(analysis, packageOf(analysis, node))?.action === 'upgrade';

/** Whether the schema may still be of zod 3 once the plans are carried out. */
export function staysOnZod3(analysis: Analysis, { origins }: Demand): boolean {
  const stays = ({ major, pkg }: Origin): boolean => major === 3 && planOf(analysis, pkg)?.action !== 'upgrade';
  return origins.some(stays);
}

function planFor(analysis: Analysis, members: Package[]): Plan {
  const mode = analysis.project.options.zod ?? 'auto';
  const files = members.flatMap(pkg => filesByPackage(analysis).get(pkg) ?? []);
  const isInNeed = members.some(pkg => packagesInNeed(analysis).has(pkg));
  if (!isInNeed && !(mode === 'upgrade' && files.some(importsSdk))) return { action: 'leave', members, obstacles: [] };

  // Code that this run cannot see or edit could get no TODO, so not even `upgrade` moves it.
  const unseen = members.flatMap(pkg => outOfReach(analysis, pkg));
  const obstacles = [...unseen, ...members.flatMap(pkg => obstaclesIn(analysis, pkg))];
  const moves =
    mode === 'upgrade' ? unseen.length === 0 : mode === 'auto' && analysis.project.isWhole && obstacles.length === 0;
  return { action: moves ? 'upgrade' : 'keep', members, obstacles };
}

const importsSdk = (file: SourceFile): boolean =>
  moduleReferencesOf(file).some(({ specifier }) => parseSpecifier(specifier));

function outOfReach(analysis: Analysis, pkg: Package): Obstacle[] {
  const { project } = analysis;
  const files = filesByPackage(analysis).get(pkg);
  if (!files) {
    const isOnlyRoot = project.packages.all.some(other => project.packages.lineageOf(other).indexOf(pkg) > 0);
    return isOnlyRoot || !project.isWhole ? [] : [{ reason: `${pkg.name} shares this zod and was not looked at` }];
  }
  const unread = unreadZodFiles(analysis, pkg).map(name => ({
    reason: `${oneLine(name)} uses zod and could not be read`,
  }));
  const locked = files
    .filter(file => !project.canEdit(file.path))
    .flatMap(file => zodImportsOf(file).slice(0, 1))
    .map(({ source }) => ({ reason: 'A file that this run may not edit uses zod', node: source }));
  return [...unread, ...locked];
}

export const librariesOnZod3 = ({ project }: Analysis, pkg: Package): string[] =>
  dependenciesNeedingZod3(project.packages, pkg).filter(name => name !== CONVERTER);

function obstaclesIn(analysis: Analysis, pkg: Package): Obstacle[] {
  const origins = zod3Origins(analysis).get(pkg) ?? [];
  const isPeer = sectionsWith(pkg.json, 'zod').includes('peerDependencies');
  const reasons = [
    ...librariesOnZod3(analysis, pkg).map(name => `${name} needs zod 3`),
    ...origins.flatMap(({ library }) => (library ? [`A schema comes from ${library}`] : [])),
    ...(isPeer ? [`Those who install ${pkg.name} bring their own zod`] : []),
  ];
  const references = (filesByPackage(analysis).get(pkg) ?? []).flatMap(moduleReferencesOf);
  const unusual = references
    .filter(
      ({ specifier }) =>
        specifier === CONVERTER || (isZodSpecifier(specifier) && !/^zod(\/v3|\/v4.*|\/mini)?$/.test(specifier)),
    )
    .map(({ specifier, source }) => ({ reason: `${specifier} is imported`, node: source }));
  const inCode: Difference[] = differencesByPackage(analysis).get(pkg) ?? [];
  const isExplained = inCode.some(({ reason }) => reason.startsWith(CONVERTER));
  return [...reasons.map(reason => ({ reason })), ...inCode, ...(isExplained ? [] : unusual)];
}
