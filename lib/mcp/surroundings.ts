import { lt } from 'semver';
import { getOrCreate, groupBy } from '../collections';
import type { Package, Packages } from '../manifest/packages';
import { versionInUse } from '../manifest/versions';
import type { Side, Surroundings } from '../sdk/homes';
import { moduleReferencesOf } from '../sdk/module-references';
import { V1_PACKAGE, parseSpecifier } from '../sdk/specifier';
import type { SourceFile } from '../source/source-file';

/** Which of the two packages each file should take shared names from, going by what it and its package import. */
export function surroundingsIn(
  files: SourceFile[],
  packages: Packages,
  isTest: (path: string) => boolean,
): (path: string) => Surroundings {
  const ownSides = new Map(files.map(file => [file.path, sideOf(file)]));
  const byPackage = groupBy(ownSides.keys(), path => packages.ownerOf(path));
  const sideOfAll = (paths: string[]): Side | undefined =>
    (['server', 'client'] as const).find(side => paths.some(path => ownSides.get(path) === side));
  const ofPackages = new Map<Package | undefined, Surroundings>();
  const ofPackage = (pkg: Package | undefined): Surroundings => {
    const own = byPackage.get(pkg) ?? [];
    const runtime = own.filter(path => !isTest(path));
    const version = pkg && versionInUse(packages, pkg, V1_PACKAGE);
    return {
      side: sideOfAll(runtime) ?? sideOfAll(own) ?? 'server',
      before1_25: version !== undefined && lt(version, '1.25.0'),
    };
  };
  return path => {
    const pkg = packages.ownerOf(path);
    const shared = getOrCreate(ofPackages, pkg, () => ofPackage(pkg));
    return { ...shared, side: ownSides.get(path) ?? shared.side };
  };
}

function sideOf(file: SourceFile): Side | undefined {
  const modules = moduleReferencesOf(file).flatMap(({ specifier }) => parseSpecifier(specifier)?.module ?? []);
  // v1 keeps the OAuth errors that clients catch under `server/`.
  if (modules.some(module => /^(server|node|express)/.test(module) && module !== 'server/auth/errors')) return 'server';
  return modules.some(module => module.startsWith('client')) ? 'client' : undefined;
}
