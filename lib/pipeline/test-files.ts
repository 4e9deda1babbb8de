import type { Packages } from '../manifest/packages';

const TEST_PATH = /[._-](test|spec|e2e)\.[cm]?[jt]sx?$|(^|\/)(__tests__|__mocks__|tests?|e2e)\//;

/** Goes by the path inside its package. */
export function looksLikeTest(packages: Packages, path: string): boolean {
  const directory = packages.ownerOf(path)?.directory;
  return TEST_PATH.test(directory ? path.slice(directory.length) : path.slice(path.lastIndexOf('/')));
}
