import { createFilesMatcher, findTsconfig, parseTsconfig } from 'get-tsconfig';
import { childOf, parentOf } from '../project/paths';
import type { Package } from './packages';

export function readTsconfig(path: string): ReturnType<typeof parseTsconfig> | undefined {
  try {
    return parseTsconfig(path);
  } catch {
    // It is missing, or extends a package that is not installed.
    return undefined;
  }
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
