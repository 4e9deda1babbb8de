import path from 'node:path';
import { childOf, withSlashes } from './paths';

/** The `.gitignore` files that govern one folder, outermost first. */
export class GitIgnoreRules {
  private constructor(
    private readonly base: string,
    private readonly folders: string[],
    /** A folder is asked for with a trailing slash. */
    readonly match: (file: string) => boolean,
  ) {}

  static none(base: string): GitIgnoreRules {
    return new GitIgnoreRules(base, [], () => false);
  }

  async withFileIn(folder: string): Promise<GitIgnoreRules> {
    const { convertPathToPattern, isIgnoredByIgnoreFilesSync } = await import('globby');
    const folders = [...this.folders, folder];
    const files = folders.map(each => convertPathToPattern(path.relative(this.base, childOf(each, '.gitignore'))));
    const match = isIgnoredByIgnoreFilesSync(files, { cwd: this.base, suppressErrors: true });
    return new GitIgnoreRules(this.base, folders, match);
  }
}

/**
 * The files below `directory` that no `--ignore` glob matches.
 * People write a glob from where they stand, from the path or from the project's top, so each of `bases` is tried.
 */
export async function filesNotMatching(globs: string[], directory: string, bases: string[]): Promise<Set<string>> {
  const { convertPathToPattern, globbySync } = await import('globby');
  const from = (base: string, glob: string): string => path.posix.join(convertPathToPattern(base), glob);
  const anchored = globs
    .map(glob => glob.replaceAll('\\', '/').replace(/\/+$/, ''))
    .filter(Boolean)
    .flatMap(glob => {
      if (path.isAbsolute(glob)) return [glob];
      // These match at any depth, but must not match a folder that the path itself lies in.
      if (!glob.includes('/') || glob.startsWith('**/')) return [from(directory, `**/${glob}`)];
      return bases.map(base => from(base, glob));
    });
  const files = globbySync('**', {
    cwd: directory,
    ignore: ['**/node_modules/**', '**/.git/**', ...anchored.flatMap(glob => [glob, `${glob}/**`])],
    absolute: true,
    dot: true,
    expandDirectories: false,
    followSymbolicLinks: false,
    suppressErrors: true,
  });
  return new Set(files.map(withSlashes));
}
