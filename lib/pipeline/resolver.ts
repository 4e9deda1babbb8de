import { isBuiltin } from 'node:module';
import { getOrCreate } from '../collections';
import { isHelperSpecifier } from '../helper/name';
import { dependencyNames, SECTIONS } from '../manifest/manifest';
import type { Package, Packages } from '../manifest/packages';
import { BROUGHT_BY_V1 } from '../manifest/sdk-packages';
import { dependencyRelease, siblingOf } from '../manifest/versions';
import type { Project } from '../mcp/analysis';
import { HELPER } from '../mcp/flow/values';
import { parentOf, pathFrom } from '../project/paths';
import { isExternalSpecifier, packageNameOf, parseSpecifier } from '../sdk/specifier';
import { createAliases } from './aliases';
import { exportedPlaces, importedPlaces, sourceAt } from './entry-points';
import type { Scanned } from './scan';

/** A runtime or a test runner supplies these. */
const SUPPLIED = ['@jest/globals', 'bun', 'vitest', 'vscode'];
const LOCAL_RANGE = /^(workspace|file|link|portal):(?!.*\.(tgz|tar(\.gz)?)$)/;

/** Finds the source file behind a specifier: by path, tsconfig `paths`, `#imports` or the name of a workspace package. */
export function createResolver(sources: Map<string, Scanned>, packages: Packages): Project['resolve'] {
  const aliasesOf = createAliases();
  const libraries = new Set([
    ...packages.all.flatMap(({ json }) => dependencyNames(json)),
    ...[...sources.values()].flatMap(({ declared }) => declared.flatMap(name => packageNameOf(name) ?? [])),
    ...BROUGHT_BY_V1.keys(),
    ...SUPPLIED,
  ]);

  function resolveBare(from: string, specifier: string): ReturnType<Project['resolve']> {
    const [owner, name] = [packages.ownerOf(from), packageNameOf(specifier)];
    const isLinked = owner !== undefined && name !== undefined && isLinkedFolder(owner, name);
    const sibling = owner && name && (isLinked ? packages.byName(name) : siblingOf(packages, owner, name));
    const found = firstSource([
      ...aliasesOf(from, specifier),
      ...(owner && specifier.startsWith('#') ? importedPlaces(owner, specifier) : []),
      ...(sibling ? exportedPlaces(sibling, `.${specifier.slice(name.length)}`) : []),
    ]);
    if (found) return found;
    if (isBuiltin(specifier)) return { module: specifier };
    // The project's own code, which is generated later or lies outside what is read.
    if (sibling || isLinked || !isExternalSpecifier(specifier)) return undefined;
    // Without a manifest nothing can be declared.
    return !owner || !name || specifier.includes(':') || isLibrary(owner, name) ? { module: specifier } : undefined;
  }

  /** It is declared, if only by its types as `aws-lambda` is, or it is installed or locked for another library. */
  const isLibrary = (owner: Package, name: string): boolean =>
    libraries.has(name) || libraries.has(`@types/${name}`) || dependencyRelease(packages, owner, name) !== undefined;

  function firstSource(places: string[]): { path: string } | undefined {
    const path = places.map(place => sourceAt(place, sources)).find(each => each && !sources.get(each)?.isStandIn);
    return path ? { path } : undefined;
  }

  const known = new Map<string, ReturnType<Project['resolve']>>();
  return (from, specifier) =>
    getOrCreate(known, `${parentOf(from)}\n${specifier}`, () => {
      if (isHelperSpecifier(specifier)) return { module: HELPER };
      if (parseSpecifier(specifier) || specifier.startsWith('node:')) return { module: specifier };
      if (specifier.startsWith('.')) return firstSource([pathFrom(parentOf(from), specifier)]);
      return resolveBare(from, specifier);
    });
}

const isLinkedFolder = ({ json }: Package, name: string): boolean =>
  SECTIONS.some(section => LOCAL_RANGE.test(json[section]?.[name] ?? ''));
