import { spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import { nextCommands } from '../commands/next-commands';
import { programsOf, type Modules } from '../commands/programs';
import type { ServedUrl, Trial } from '../commands/verify-steps';
import type { Package } from '../manifest/packages';
import { withSlashes } from '../project/paths';
import type { FileChange } from '../project/write';
import type { PackageState } from '../result';
import type { Sources } from './sources';

export function commandsAfter(
  { tree, packages, scanned, resolve }: Sources,
  states: Map<Package | undefined, PackageState>,
  changes: FileChange[],
  urls: Map<string, ServedUrl>,
): Promise<string[]> {
  const modules: Modules = {
    sources: tree.sources,
    specifiersOf: file => scanned.get(file)?.specifiers ?? [],
    resolve(from, specifier) {
      const target = resolve(from, specifier);
      return target && 'path' in target ? target.path : undefined;
    },
  };
  const trials = new Map<Package, Trial>();
  for (const [pkg, state] of states) {
    if (!pkg) continue;
    const entryPoints = state.entryPoints.map(entry => ({ ...entry, file: posix.join(tree.root, entry.file) }));
    const canCompare = entryPoints.length > 0 && isCommitted(pkg);
    trials.set(pkg, { programs: programsOf(pkg, entryPoints, modules), urls, canCompare });
  }
  const changed = changes.map(({ file }) => file);
  return nextCommands(packages, trials, changed, withSlashes(process.cwd()));
}

function isCommitted({ directory }: Package): boolean {
  return spawnSync('git', ['cat-file', '-e', 'HEAD:./package.json'], { cwd: directory }).status === 0;
}
