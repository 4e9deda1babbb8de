import { getOrCreate, groupBy } from '../collections';
import { Flow } from '../flow/flow';
import type { Packages } from '../manifest/packages';
import type { TransformOptions } from '../options';
import type { Surroundings } from '../sdk/homes';
import type { Node } from '../source/ast';
import { fileOf, type SourceFile } from '../source/source-file';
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

/** The files as they are between two transforms, and all that can be known of them. */
export class Analysis {
  readonly flow: Flow;
  readonly handlers: Handler[];
  /** Results of `fact` functions. */
  readonly facts = new Map<unknown, unknown>();

  constructor(
    readonly files: SourceFile[],
    readonly project: Project,
  ) {
    const byPath = new Map(files.map(file => [file.path, file]));
    this.flow = new Flow(files, (from, specifier) => {
      const target = project.resolve(from.path, specifier);
      return target && ('path' in target ? byPath.get(target.path) : target.module);
    });
    this.handlers = findHandlers(this.flow, files);
  }
}

/** Makes a function of the whole project compute once for each analysis. */
export function fact<T>(compute: (analysis: Analysis) => T): (analysis: Analysis) => T {
  return analysis => getOrCreate(analysis.facts, compute, () => compute(analysis)) as T;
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

export const isInTest = ({ project }: Analysis, node: Node): boolean => project.isTest(fileOf(node).path);

export const runtimeFiles = fact(({ files, project }) => files.filter(file => !project.isTest(file.path)));

export const inSamePackage = ({ project }: Analysis, a: Node, b: Node): boolean =>
  project.packages.ownerOf(fileOf(a).path) === project.packages.ownerOf(fileOf(b).path);
