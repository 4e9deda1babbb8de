import { closure, groupBy } from '../../collections';
import { moduleReferencesOf } from '../../sdk/module-references';
import { fact, runtimeFiles, type Analysis } from '../analysis';

/** Each import of one of the project's files by another, as paths. */
export const importEdges = fact(analysis =>
  runtimeFiles(analysis).flatMap(file =>
    moduleReferencesOf(file).flatMap(({ specifier }) => {
      const target = analysis.project.resolve(file.path, specifier);
      return target && 'path' in target ? [{ from: file.path, to: target.path }] : [];
    }),
  ),
);

const edgesTo = fact(analysis => groupBy(importEdges(analysis), ({ to }) => to));

/** These files, and all that import them, directly or not. */
export function filesLeadingTo(analysis: Analysis, paths: string[]): Set<string> {
  return closure(paths, path => (edgesTo(analysis).get(path) ?? []).map(({ from }) => from));
}
