import { spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import { append, getOrCreate, groupBy } from '../collections';
import { nextCommands } from '../commands/next-commands';
import { programsOf, type Modules } from '../commands/programs';
import type { ServedUrl, Trial } from '../commands/verify-steps';
import type { Package } from '../manifest/packages';
import { filesIn } from '../manifest/workspace';
import { workTreeOf } from '../project/git';
import { parentOf, upwards, withSlashes } from '../project/paths';
import { readSource } from '../project/read-source';
import type { FileChange } from '../project/write';
import type { Sources } from './sources';
import type { Served } from './status';

export function commandsAfter(
  { tree, packages, scanned, resolve }: Sources,
  states: Map<Package | undefined, Served>,
  changes: FileChange[],
  urls: Map<string, ServedUrl>,
): Promise<string[]> {
  const readmes = new Map<string, string[]>();
  const modules: Modules = {
    readmesIn: folder => getOrCreate(readmes, folder, () => readmesIn(folder)),
    specifiersOf: file => scanned.get(file)?.specifiers ?? [],
    resolve(from, specifier) {
      const target = resolve(from, specifier);
      return target && 'path' in target ? target.path : undefined;
    },
  };
  const serving = [...states].flatMap(([pkg, { entryPoints }]) => (pkg && entryPoints.length > 0 ? [pkg] : []));
  const [sources, committed] = [sourcesUnder(serving, tree.sources), committedAmong(serving)];
  const trials = new Map<Package, Trial>();
  for (const [pkg, state] of states) {
    if (!pkg) continue;
    const entryPoints = state.entryPoints.map(entry => ({ ...entry, file: posix.join(tree.root, entry.file) }));
    const programs = programsOf(pkg, sources.get(pkg) ?? [], entryPoints, modules);
    trials.set(pkg, { programs, urls, canCompare: committed.has(pkg) });
  }
  const changed = changes.map(({ file }) => file);
  return nextCommands(packages, trials, changed, withSlashes(process.cwd()));
}

const readmesIn = (folder: string): string[] =>
  filesIn(folder).flatMap(file => (/\/readme\.md$/i.test(file) ? [readSource(file).text] : []));

function sourcesUnder(packages: Package[], sources: string[]): Map<Package, string[]> {
  const byFolder = new Map(packages.map(pkg => [pkg.directory, pkg]));
  const under = new Map<Package, string[]>();
  for (const [folder, files] of groupBy(sources, parentOf)) {
    for (const pkg of upwards(folder).flatMap(each => byFolder.get(each) ?? [])) {
      for (const file of files) append(under, pkg, file);
    }
  }
  return under;
}

/** Those that HEAD holds. It asks git once for each work tree. */
function committedAmong(packages: Package[]): Set<Package> {
  const found = [...groupBy(packages, ({ directory }) => workTreeOf(directory))].flatMap(([cwd, members]) => {
    if (cwd === undefined) return [];
    const input = members.map(({ file }) => `HEAD:${posix.relative(cwd, file)}\n`).join('');
    const { stdout } = spawnSync('git', ['cat-file', '--batch-check=%(objecttype)'], { cwd, input, encoding: 'utf8' });
    const types = stdout?.split('\n') ?? [];
    return members.filter((_, i) => types[i] === 'blob');
  });
  return new Set(found);
}
