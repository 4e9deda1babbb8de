import { closure } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { calledBy, reachOf, runnerOf } from '../../mcp/reach';
import { moduleReferencesOf } from '../../sdk/module-references';
import { FUNCTION_TYPES, evaluatedIn, type Node } from '../../source/ast';
import { fileOf, type SourceFile } from '../../source/source-file';
import { isSpecFile } from './doubles';

const filesByPath = fact(({ files }) => new Map(files.map(file => [file.path, file])));

/** Whether a test may get to one of these places, by what it calls or by what it loads. */
export function mayRun(analysis: Analysis, test: SourceFile, places: Node[]): boolean {
  const loaded = closure([test], file =>
    moduleReferencesOf(file).flatMap(({ specifier }) => {
      const target = analysis.project.resolve(file.path, specifier);
      return (target && 'path' in target && filesByPath(analysis).get(target.path)) || [];
    }),
  );
  // Where the flow sees none of the code under test, it would not see a start of the server either.
  if (!isSpecFile(test) || loaded.size === 1) return true;
  const atLoad = [...loaded].flatMap(({ program }) => evaluatedIn(program));
  const reached = reachOf(analysis, [...test.find(...FUNCTION_TYPES), ...calledBy(analysis, atLoad)]);
  return places.some(place => {
    const runner = runnerOf(place);
    return runner ? reached.has(runner) : loaded.has(fileOf(place));
  });
}
