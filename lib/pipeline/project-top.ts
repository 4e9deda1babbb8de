import { installRootOf, nearestPackageDirectory } from '../manifest/workspace';

/** The nearest package at or above a folder, widened to its workspace. Outside any package, the folder itself. */
export function projectTopOf(directory: string): string {
  const packageDirectory = nearestPackageDirectory(directory);
  return packageDirectory ? installRootOf(packageDirectory) : directory;
}
