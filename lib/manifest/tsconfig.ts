import { findTsconfig, parseTsconfig } from 'get-tsconfig';
import { parentOf } from '../project/paths';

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
