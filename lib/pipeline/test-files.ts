import type { Packages } from '../manifest/packages';
import { entryPointsOf } from './entry-points';
import type { ImportGraph } from './import-graph';
import type { Scanned } from './scan';

const TEST_PATH =
  /[._-](test|spec|e2e)\.[cm]?[jt]sx?$|(^|\/)(__tests__|__mocks__|tests?([_-](utils|helpers|support))?|e2e)\//;
const TEST_RUNNER = /^(vitest|@jest\/globals|jest|mocha|ava|(node|bun):test|@playwright\/test)(\/|$)/;
const RUNNER_SETTINGS = /\/(vite|vitest|jest|playwright|cypress)[.-][^/]*$/;

/** Goes by the path inside its package. */
export function looksLikeTest(packages: Packages, path: string): boolean {
  const directory = packages.ownerOf(path)?.directory;
  return TEST_PATH.test(directory ? path.slice(directory.length) : path.slice(path.lastIndexOf('/')));
}

/** A file is a test if it is named like one and no entry point reaches it. Any other file may be started by hand. */
export function testsAmong(
  scanned: Map<string, Scanned>,
  packages: Packages,
  graph: ImportGraph,
): (path: string) => boolean {
  const servesTests = (path: string, { specifiers }: Scanned): boolean =>
    looksLikeTest(packages, path) ||
    RUNNER_SETTINGS.test(path) ||
    specifiers.some(specifier => TEST_RUNNER.test(specifier));
  const runtime = graph.below([
    ...[...scanned].filter(([path, file]) => !servesTests(path, file)).map(([path]) => path),
    ...packages.all.flatMap(pkg => entryPointsOf(pkg, scanned)),
  ]);
  return path => !runtime.has(path) && looksLikeTest(packages, path);
}
