import { getOrCreate, groupBy } from '../collections';
import { Layers } from '../flow/layers';
import type { Resolve } from '../flow/linker';
import type { Package, Packages } from '../manifest/packages';
import type { TransformOptions } from '../options';
import type { Surroundings } from '../sdk/homes';
import type { Call, Member, Node } from '../source/ast';
import type { Keys } from '../source/key-index';
import { fileOf, type SourceFile } from '../source/source-file';
import { Flow } from './flow/flow';
import { inLayers } from './flow/layering';
import { MODEL } from './flow/model';
import { findHandlers, type Handler } from './handlers';

/** What the analysis knows of the world around its files. It stays the same for a whole run. */
export interface Project {
  options: TransformOptions;
  packages: Packages;
  /** False under `jscodeshift -t`, which gives a transform one file and lets it write no other. */
  isWhole: boolean;
  /** The path of a file of the project, the name of a module outside it, or nothing if it cannot be found. */
  resolve(from: string, specifier: string): { path: string } | { module: string } | undefined;
  canEdit(path: string): boolean;
  isTest(path: string): boolean;
  surroundingsOf(path: string): Surroundings;
  /** How this file imports the helper file of its package. */
  helperSpecifierFor(file: SourceFile): string;
}

/** The files as they are between two passes, and all that can be known of them. Nothing is worked out until it is asked for. */
export class Analysis {
  /** Results of `fact` functions. */
  readonly facts = new Map<unknown, unknown>();
  private followed?: { flow: Flow; handlers: Handler[] };

  constructor(
    readonly files: SourceFile[],
    readonly project: Project,
    private layers?: Layers,
  ) {}

  get flow(): Flow {
    return this.follow().flow;
  }

  get handlers(): Handler[] {
    return this.follow().handlers;
  }

  private follow(): { flow: Flow; handlers: Handler[] } {
    if (this.followed) return this.followed;
    this.layers ??= new Layers(
      resolverOf(
        this.files.map(({ path }) => path),
        this.project.resolve,
      ),
      MODEL,
    );
    const flow = new Flow(this.layers.link(inLayers(this.files)), this.files);
    return (this.followed = { flow, handlers: findHandlers(flow, this.files) });
  }

  /** The same code, with fewer files open to edits. */
  limitedTo(canEdit: Project['canEdit']): Analysis {
    const limited = new Analysis(this.files, { ...this.project, canEdit }, this.layers);
    limited.followed = this.followed;
    this.retire();
    return limited;
  }

  /** The analysis after some files have changed. It takes over this one's graph, and redoes only what they touch. */
  after(changed: Set<string>, read: (file: SourceFile) => SourceFile): Analysis {
    const { layers } = this;
    this.retire();
    // Before the new versions are parsed, so that they can take the place of the old in memory.
    layers?.keep(inLayers(this.files.filter(({ path }) => !changed.has(path))));
    const files = this.files.map(file => (changed.has(file.path) ? read(file) : file));
    return new Analysis(files, this.project, layers);
  }

  /** If it is asked again, it starts a graph of its own. */
  private retire(): void {
    this.facts.clear();
    this.followed = this.layers = undefined;
  }
}

function resolverOf(paths: string[], resolve: Project['resolve']): Resolve {
  const analysed = new Set(paths);
  return (from, specifier) => {
    const target = resolve(from, specifier);
    return target && 'path' in target && !analysed.has(target.path) ? undefined : target;
  };
}

/** Makes a function of the whole project compute once for each analysis. */
export function fact<T>(compute: (analysis: Analysis) => T): (analysis: Analysis) => T {
  return analysis =>
    (analysis.facts.get(compute) ?? getOrCreate(analysis.facts, compute, () => compute(analysis))) as T;
}

/** A fact whose items are asked for file by file, so that a pass over many files stays linear. */
export function factByFile<T>(
  compute: (analysis: Analysis) => T[],
  nodeOf: (item: T) => Node,
): (analysis: Analysis, file: SourceFile) => T[] {
  const grouped = fact(analysis => groupBy(compute(analysis), item => fileOf(nodeOf(item))));
  return (analysis, file) => grouped(analysis).get(file) ?? [];
}

export const handlersIn = factByFile(
  ({ handlers }) => handlers,
  ({ node }) => node,
);

/** Makes a test of whether any file has such text. It needs no flow, so a pass that it stops costs no analysis. */
export const mentions = (cue: RegExp): ((analysis: Analysis) => boolean) =>
  fact(({ files }) => files.some(({ text }) => cue.test(text)));

export const isInTest = ({ project }: Analysis, node: Node): boolean => project.isTest(fileOf(node).path);

export const runtimeFiles = fact(({ files, project }) => files.filter(file => !project.isTest(file.path)));

export const runtimeMembersNamed = (analysis: Analysis, keys: Keys): Member[] =>
  runtimeFiles(analysis).flatMap(file => file.membersNamed(keys));

/** The calls of methods with these names, outside tests. */
export const runtimeCallsOf = (analysis: Analysis, keys: Keys): Call[] =>
  runtimeFiles(analysis).flatMap(file => file.methodCallsNamed(keys));

export const packageOf = ({ project }: Analysis, node: Node): Package | undefined =>
  project.packages.ownerOf(fileOf(node).path);

export const inSamePackage = (analysis: Analysis, a: Node, b: Node): boolean =>
  packageOf(analysis, a) === packageOf(analysis, b);
