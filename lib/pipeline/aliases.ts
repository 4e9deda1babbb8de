// The `paths` and `baseUrl` of tsconfig files.
import {
  createFilesMatcher,
  createPathsMatcher,
  findTsconfig,
  parseTsconfig,
  type TsConfigJson,
  type TsConfigJsonResolved,
} from 'get-tsconfig';
import { parse } from 'jsonc-parser';
import { closure, getOrCreate } from '../collections';
import { blankBom, recordOf } from '../manifest/manifest';
import { isWithin, parentOf, pathFrom, withSlashes } from '../project/paths';
import { readSource } from '../project/read-source';

interface Tsconfig {
  path: string;
  references: string[];
  includes(file: string): boolean;
  placesOf(specifier: string): string[];
}

interface AliasOptions {
  baseUrl?: string;
  paths?: Record<string, string[]>;
  /** Of the config that has them. */
  folder: string;
}

/** Gives the places that a specifier may stand for, by the nearest tsconfig and those that it references. */
export function createAliases(): (from: string, specifier: string) => string[] {
  const loaded = new Map<string, Tsconfig | undefined>();
  const load = (path: string): Tsconfig[] => [getOrCreate(loaded, path, () => loadTsconfig(path)) ?? []].flat();
  const lookUps = new Map<string, string>();

  function governing(file: string): Tsconfig[] {
    const folder = parentOf(file);
    const nearest = findTsconfig(folder, 'tsconfig.json', lookUps) ?? findTsconfig(folder, 'jsconfig.json', lookUps);
    const all = [...closure(nearest ? load(withSlashes(nearest)) : [], ({ references }) => references.flatMap(load))];
    // A file that no config lists is compiled with those that import it. Another package's config is not one of them.
    const listing = all.filter(config => config.includes(file));
    return [...listing, ...all.filter(config => !listing.includes(config) && isWithin(file, parentOf(config.path)))];
  }

  const byFolder = new Map<string, Tsconfig[]>();
  return (from, specifier) =>
    getOrCreate(byFolder, parentOf(from), () => governing(from)).flatMap(config => config.placesOf(specifier));
}

function loadTsconfig(path: string): Tsconfig | undefined {
  try {
    const config = readTsconfig(path, []);
    const [matchFile, matchPaths] = [createFilesMatcher({ path, config }), createPathsMatcher({ path, config })];
    return {
      path,
      references: (config.references ?? [])
        .map(reference => pathFrom(parentOf(path), reference.path))
        .map(target => (target.endsWith('.json') ? target : pathFrom(target, 'tsconfig.json'))),
      includes: file => matchFile(file) !== undefined,
      placesOf: specifier => matchPaths?.(specifier).map(withSlashes) ?? [],
    };
  } catch {
    // TypeScript would refuse it too. Its aliases stay unresolved.
    return undefined;
  }
}

function readTsconfig(path: string, extenders: string[]): TsConfigJsonResolved {
  try {
    return parseTsconfig(path);
  } catch {
    return withoutPackages(path, extenders);
  }
}

/** In a fresh clone the packages that a config extends are not installed. What the project's own files say still holds. */
function withoutPackages(path: string, extenders: string[]): TsConfigJsonResolved {
  const { extends: bases = [], ...own }: TsConfigJson = recordOf(parse(blankBom(readSource(path).text)));
  const inherited = [bases]
    .flat()
    .filter(name => name.startsWith('.'))
    .map(name => pathFrom(parentOf(path), name.endsWith('.json') ? name : `${name}.json`))
    .filter(base => !extenders.includes(base))
    .map(base => aliasOptions(readTsconfig(base, [...extenders, path]), parentOf(base)));
  const options = [...inherited, aliasOptions(own, parentOf(path))];
  const baseUrl = options.findLast(each => each.baseUrl)?.baseUrl;
  const { paths = {}, folder } = options.findLast(each => each.paths) ?? aliasOptions(own, parentOf(path));
  const anchored = Object.entries(paths).map(([alias, targets]) => [
    alias,
    targets.map(target => pathFrom(baseUrl ?? folder, target.replace('${configDir}', parentOf(extenders[0] ?? path)))),
  ]);
  return { ...own, compilerOptions: { ...own.compilerOptions, baseUrl, paths: Object.fromEntries(anchored) } };
}

function aliasOptions({ compilerOptions }: TsConfigJson, folder: string): AliasOptions {
  const { baseUrl, paths } = compilerOptions ?? {};
  return { baseUrl: baseUrl && pathFrom(folder, baseUrl), paths, folder };
}
