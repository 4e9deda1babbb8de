import { append, closure } from '../collections';
import type { Project } from '../mcp/analysis';
import type { Scanned } from './scan';

/** Which of the project's files import which, going by their text. */
export class ImportGraph {
  private readonly imports = new Map<string, string[]>();
  private readonly importers = new Map<string, string[]>();

  constructor(scanned: Map<string, Scanned>, resolve: Project['resolve']) {
    for (const [path, { specifiers }] of scanned) {
      for (const specifier of specifiers) {
        const target = resolve(path, specifier);
        if (!target || !('path' in target)) continue;
        append(this.imports, path, target.path);
        append(this.importers, target.path, path);
      }
    }
  }

  readonly importsOf = (path: string): string[] => this.imports.get(path) ?? [];
  readonly importersOf = (path: string): string[] => this.importers.get(path) ?? [];

  /** These files and all that they import, directly or not. */
  below(paths: Iterable<string>): Set<string> {
    return closure(paths, this.importsOf);
  }

  /** These files and all that import them, directly or not. */
  above(paths: Iterable<string>): Set<string> {
    return closure(paths, this.importersOf);
  }
}
