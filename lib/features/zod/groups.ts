// The packages that have to stay on one major of zod together.
import { append, closure, groupBy } from '../../collections';
import { dependencyNames } from '../../manifest/manifest';
import type { Package } from '../../manifest/packages';
import { declarationOf, siblingOf } from '../../manifest/versions';
import { fact, packageOf, type Analysis } from '../../mcp/analysis';
import { demands } from './demands';
import { majorOf, zodImportsOf } from './majors';

export const filesByPackage = fact(analysis => groupBy(analysis.files, file => packageOf(analysis, file.program)));

function hasZod3(analysis: Analysis, pkg: Package): boolean {
  const files = filesByPackage(analysis).get(pkg) ?? [];
  const specifiers = files.flatMap(zodImportsOf).map(({ specifier }) => specifier);
  if (declarationOf(analysis.project.packages, pkg, 'zod')) specifiers.push('zod');
  return specifiers.some(specifier => majorOf(analysis, specifier, pkg) === 3);
}

/** Packages on zod 3 are joined by a shared declaration, by a dependency on one another, and by a schema they pass. */
export const zodGroups = fact((analysis): Package[][] => {
  const { packages } = analysis.project;
  const members = new Set(packages.all.filter(pkg => hasZod3(analysis, pkg)));
  if (members.size === 0) return [];
  const links = new Map<Package, Package[]>();
  const link = (a: Package | undefined, b: Package | undefined): void => {
    if (!a || !b || a === b || !members.has(a) || !members.has(b)) return;
    append(links, a, b);
    append(links, b, a);
  };
  for (const sharers of groupBy(members, pkg => declarationOf(packages, pkg, 'zod')?.key ?? pkg).values()) {
    for (const pkg of sharers) link(pkg, sharers[0]);
  }
  for (const pkg of members) for (const name of dependencyNames(pkg.json)) link(pkg, siblingOf(packages, pkg, name));
  for (const { node, origins } of demands(analysis))
    for (const { pkg } of origins) link(packageOf(analysis, node), pkg);

  const groups: Package[][] = [];
  for (const pkg of members) {
    const group = [...closure([pkg], each => links.get(each) ?? [])];
    for (const each of group) members.delete(each);
    groups.push(group);
  }
  return groups;
});
