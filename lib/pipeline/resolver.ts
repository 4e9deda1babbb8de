import { posix } from 'node:path';
import { createPathsMatcher, getTsconfig } from 'get-tsconfig';
import { getOrCreate } from '../collections';
import { HELPER } from '../flow/values';
import { isHelperSpecifier } from '../helper/name';
import type { Package, Packages } from '../manifest/packages';
import { siblingOf } from '../manifest/versions';
import type { Project } from '../mcp/analysis';
import { parentOf, withSlashes } from '../project/paths';
import { isExternalSpecifier, packageNameOf, parseSpecifier } from '../sdk/specifier';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.d.ts'];
const ENDINGS = [...EXTENSIONS, ...EXTENSIONS.map(extension => `/index${extension}`)];
const BUILD_FOLDER = /^(\.\/)?(dist|build|lib|out)\/((esm|cjs|types|src)\/)?/;

/** Finds the source file behind a specifier: by path, tsconfig `paths`, `#imports` or the name of a workspace package. */
export function createResolver(sources: Set<string>, packages: Packages): Project['resolve'] {
  const sourceAt = (path: string): string | undefined => {
    if (sources.has(path)) return path;
    const stem = path.replace(/(\.d)?\.[cm]?[jt]sx?$|\/$/, '');
    const ending = ENDINGS.find(each => sources.has(stem + each));
    return ending && stem + ending;
  };
  const inPackage = ({ directory }: Package, targets: string[]): string[] =>
    targets.flatMap(target =>
      ['src/', '', '$&'].map(folder => posix.join(directory, target.replace(BUILD_FOLDER, folder))),
    );

  const tsconfigs = new Map<string, unknown>();
  const matchers = new Map<string, ((specifier: string) => string[]) | undefined>();
  const aliasesOf = (from: string, specifier: string): string[] =>
    getOrCreate(matchers, parentOf(from), () => pathsMatcherFor(parentOf(from), tsconfigs))?.(specifier).map(
      withSlashes,
    ) ?? [];

  const candidatesFor = (from: string, specifier: string): string[] => {
    if (specifier.startsWith('.')) return [posix.join(parentOf(from), specifier)];
    const [owner, name] = [packages.ownerOf(from), packageNameOf(specifier)];
    const sibling = owner && name ? siblingOf(packages, owner, name) : undefined;
    return [
      ...aliasesOf(from, specifier),
      ...(owner && specifier.startsWith('#') ? inPackage(owner, mapped(fieldOf(owner, 'imports'), specifier)) : []),
      ...(sibling ? inPackage(sibling, entriesOf(sibling, `.${specifier.slice(name?.length)}`)) : []),
    ];
  };

  const known = new Map<string, ReturnType<Project['resolve']>>();
  return (from, specifier) =>
    getOrCreate(known, `${parentOf(from)}\n${specifier}`, () => {
      if (isHelperSpecifier(specifier)) return { module: HELPER };
      if (parseSpecifier(specifier) || specifier.startsWith('node:')) return { module: specifier };
      const path = candidatesFor(from, specifier).map(sourceAt).find(Boolean);
      if (path) return { path };
      return isExternalSpecifier(specifier) ? { module: specifier } : undefined;
    });
}

function pathsMatcherFor(
  directory: string,
  cache: Map<string, unknown>,
): ((specifier: string) => string[]) | undefined {
  try {
    const tsconfig = getTsconfig(directory, 'tsconfig.json', cache) ?? getTsconfig(directory, 'jsconfig.json', cache);
    return (tsconfig && createPathsMatcher(tsconfig)) ?? undefined;
  } catch {
    // It extends a package that is not installed. Its aliases then count as out of sight.
    return undefined;
  }
}

const fieldOf = ({ text }: Package, field: string): unknown =>
  (JSON.parse(text.trimStart()) as Record<string, unknown>)[field];

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

/** The targets of a subpath in an `exports` or `imports` map, under any condition. */
function mapped(map: unknown, subpath: string): string[] {
  return Object.entries(typeof map === 'object' ? (map ?? {}) : {}).flatMap(([key, value]) => {
    const [head = '', tail] = key.split('*');
    if (tail === undefined) return key === subpath ? stringsIn(value) : [];
    const star = subpath.slice(head.length, subpath.length - tail.length);
    return head + star + tail === subpath ? stringsIn(value).map(target => target.replaceAll('*', star)) : [];
  });
}

function entriesOf(pkg: Package, subpath: string): string[] {
  const exported = fieldOf(pkg, 'exports');
  const listed = mapped(exported, subpath);
  if (subpath !== '.') return [...listed, subpath, `src/${subpath}`];
  return [...(listed.length > 0 ? listed : stringsIn(exported)), ...stringsIn(pkg.json.main), 'src/index', 'index'];
}
