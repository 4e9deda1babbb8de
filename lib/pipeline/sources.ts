import { Packages } from '../manifest/packages';
import type { Project } from '../mcp/analysis';
import type { Tree } from '../project/find-files';
import { readSource, type SourceText } from '../project/read-source';
import type { LeftAlone } from '../place';
import { normalize } from '../source/line-ends';
import { asSourceError } from '../source/parse';
import { SourceFile } from '../source/source-file';
import { filesThatMatter } from './files-that-matter';
import { ImportGraph } from './import-graph';
import { createResolver } from './resolver';
import { scan, type Scanned } from './scan';
import { testsAmong } from './test-files';

/** What a run has read. Paths are absolute. */
export interface Sources {
  tree: Tree;
  packages: Packages;
  resolve: Project['resolve'];
  isTest: Project['isTest'];
  /** Every source file of the project. */
  scanned: Map<string, Scanned>;
  /** Those that matter, parsed, and their text as it is on disk. */
  files: SourceFile[];
  saved: Map<string, string>;
  failures: LeftAlone[];
}

export function readSources(tree: Tree, onProgress?: (step: string) => void): Sources {
  const packages = new Packages(tree.manifests);
  onProgress?.(`Reading ${tree.sources.length} files`);
  const scanned = new Map(tree.sources.map(path => [path, scan(path)]));
  const resolve = createResolver(scanned, packages);
  const graph = new ImportGraph(scanned, resolve);
  const sources: Sources = {
    tree,
    packages,
    resolve,
    isTest: testsAmong(scanned, packages, graph),
    scanned,
    files: [],
    saved: new Map(),
    failures: [],
  };

  const chosen = filesThatMatter(scanned, packages, graph);
  for (const [index, path] of chosen.entries()) {
    onProgress?.(`Parsing ${index + 1} of ${chosen.length} files`);
    const { source = readSource(path), mentionsSdk, hasCue, usesZod } = scanned.get(path)!;
    const failure = parseInto(sources, path, source);
    // With nothing in it to migrate, it is enough that the flow takes it as unresolved.
    if (failure && (mentionsSdk || hasCue || usesZod) && tree.editable.has(path)) sources.failures.push(failure);
  }
  return sources;
}

function parseInto({ files, saved }: Sources, path: string, source: SourceText): LeftAlone | undefined {
  if (source.problem) return { file: path, reason: source.problem };
  try {
    files.push(new SourceFile(path, normalize(source.text)));
    saved.set(path, source.text);
    return undefined;
  } catch (error) {
    const { message, line } = asSourceError(error);
    return { file: path, line, reason: `${message.replace(/^it/, 'It')}.` };
  }
}
