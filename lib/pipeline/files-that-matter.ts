// Chooses the files to parse. What comes from a file that is left out is unknown to the flow.
import { closure } from '../collections';
import { isHelperSpecifier } from '../helper/name';
import type { Packages } from '../manifest/packages';
import type { ImportGraph } from './import-graph';
import { hasHint, type Scanned } from './scan';

/** The files that mention the SDK, and those that servers, contexts or schemas can flow to or from, however far. */
export function filesThatMatter(scanned: Map<string, Scanned>, packages: Packages, graph: ImportGraph): string[] {
  const paths = [...scanned].filter(([path, file]) => !isHelperSpecifier(path) && !file.isBundle).map(([path]) => path);
  const having = (trait: keyof Scanned, among: Iterable<string>): string[] =>
    [...among].filter(path => scanned.get(path)?.[trait]);
  const inPackagesOf = (files: Iterable<string>): string[] => {
    const owners = new Set([...files].map(path => packages.ownerOf(path)));
    return paths.filter(path => owners.has(packages.ownerOf(path)));
  };
  const importsOf = (files: Iterable<string>): Set<string> =>
    closure([...files].flatMap(graph.importsOf), path => (scanned.get(path)?.isBarrel ? graph.importsOf(path) : []));

  const sdkFiles = having('mentionsSdk', paths);
  const users = graph.above(sdkFiles);
  // Tools are also loaded by listing a folder, so within a package a cue needs no import that leads to it.
  const roots = [...sdkFiles, ...having('hasCue', [...inPackagesOf(users), ...graph.below(users)])];
  const callers = graph.above(roots);
  const reached = graph.below(callers);
  const hinting = [...reached].filter(path => !callers.has(path) && hasHint(path, scanned.get(path)!));
  const leadingToHints = graph.above([...hinting, ...having('usesZod', reached)]);
  const near = importsOf(roots);
  const chosen = new Set([
    ...callers,
    ...[...reached].filter(path => leadingToHints.has(path)),
    // Constants, loggers and configuration show no sign, and knowing them gives a plainer result.
    ...near,
    ...importsOf(near),
    // A route with sessions is switched only on proof about all the code that it runs.
    ...graph.below([...graph.above(having('mayOpenSessions', reached))].filter(path => reached.has(path))),
  ]);
  // A package has one zod, so all its uses decide whether it can move.
  for (const path of having('usesZod', inPackagesOf(chosen))) {
    for (const user of [path, ...graph.importersOf(path)]) chosen.add(user);
  }
  return paths.filter(path => chosen.has(path));
}
