import fs from 'node:fs';
import { posix } from 'node:path';
import {
  createFilesMatcher,
  findTsconfig,
  parseTsconfig,
  type TsConfigJson,
  type TsConfigJsonResolved,
} from 'get-tsconfig';
import { parse } from 'jsonc-parser';
import { childOf, parentOf, pathFrom } from '../project/paths';
import { readSource } from '../project/read-source';
import { blankBom, recordOf } from './manifest';
import type { Package } from './packages';

/** `isPartial`: a base could not be read, so an option that is absent may still be set. */
type Tsconfig = TsConfigJsonResolved & { isPartial?: boolean };

/** Nothing if it is missing or malformed. */
export function readTsconfig(path: string): Tsconfig | undefined {
  try {
    return fs.existsSync(path) ? withBases(path, []) : undefined;
  } catch {
    return undefined;
  }
}

function withBases(path: string, extenders: string[]): Tsconfig {
  try {
    return parseTsconfig(path);
  } catch {
    return withoutPackages(path, extenders);
  }
}

/** In a fresh clone the packages that a config extends are not installed. What the project's own files say still holds. */
function withoutPackages(path: string, extenders: string[]): Tsconfig {
  const { extends: bases = [], ...own }: TsConfigJson = recordOf(parse(blankBom(readSource(path).text)));
  const here = parentOf(path);
  const inherited = [bases]
    .flat()
    .filter(name => name.startsWith('.'))
    .map(name => pathFrom(here, name.endsWith('.json') ? name : `${name}.json`))
    .filter(base => !extenders.includes(base))
    .map(base => ({ ...withBases(base, [...extenders, path]).compilerOptions, folder: parentOf(base) }));
  const layers = [...inherited, { ...own.compilerOptions, folder: here }];
  const placeOf = (folder: string, target: string): string =>
    pathFrom(folder, target.replace('${configDir}', parentOf(extenders[0] ?? path)));
  const [baseUrl, outDir, rootDir] = (['baseUrl', 'outDir', 'rootDir'] as const).map(key => {
    const layer = layers.findLast(each => each[key]);
    return layer?.[key] && placeOf(layer.folder, layer[key]);
  });
  const { paths = {}, folder = here } = layers.findLast(each => each.paths) ?? {};
  const anchored = Object.entries(paths).map(([alias, targets]) => [
    alias,
    targets.map(target => placeOf(baseUrl ?? folder, target)),
  ]);
  const compilerOptions = {
    ...own.compilerOptions,
    baseUrl,
    outDir: outDir && `./${posix.relative(here, outDir)}`,
    rootDir: rootDir && `./${posix.relative(here, rootDir)}`,
    paths: Object.fromEntries(anchored),
  };
  return { ...own, compilerOptions, isPartial: true };
}

/** Whether the compiler refuses `undefined` as the value of an optional property in this file. */
export function hasExactOptionals(file: string): boolean {
  const path = findTsconfig(parentOf(file));
  return path !== undefined && readTsconfig(path)?.compilerOptions?.exactOptionalPropertyTypes === true;
}

/** Whether the nearest tsconfig leaves this file out, and so does each other one that a script names. */
export function isLeftOutByTsconfig(pkg: Package, file: string): boolean {
  const nearest = findTsconfig(parentOf(file));
  if (nearest === undefined) return false;
  const scripts = Object.values(pkg.json.scripts ?? {}).join('\n');
  const named = scripts.match(/\btsconfig[\w.-]+\.json/g) ?? [];
  return [nearest, ...named.map(name => childOf(pkg.directory, name))].every(path => {
    const config = readTsconfig(path);
    return config !== undefined && !config.references && !createFilesMatcher({ path, config })(file);
  });
}
