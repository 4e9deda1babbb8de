// The `paths` and `baseUrl` of tsconfig files.
import { createFilesMatcher, createPathsMatcher, findTsconfig } from 'get-tsconfig';
import { closure, getOrCreate } from '../collections';
import { readTsconfig } from '../manifest/tsconfig';
import { isWithin, parentOf, pathFrom, withSlashes } from '../project/paths';

interface Tsconfig {
  path: string;
  references: string[];
  includes(file: string): boolean;
  placesOf(specifier: string): string[];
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
  const config = readTsconfig(path);
  if (!config) return undefined;
  try {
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
