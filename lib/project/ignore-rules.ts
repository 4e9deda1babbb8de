import fs from 'node:fs';
import path from 'node:path';
import { ignoredIn } from './git';
import { childOf, isWithin, upwards, withSlashes } from './paths';

/** What is ignored in one folder. */
export interface IgnoreRules {
  ignores: (file: string, isFolder: boolean) => boolean;
  /** The rules in a folder of this one. */
  inside(folder: string): Promise<IgnoreRules>;
}

/** Git is asked. Outside a repository, and in an ignored folder that the user points into, `.gitignore` files decide. */
export async function ignoreRulesIn(top: string, target: string, workTree?: string): Promise<IgnoreRules> {
  const ignored = workTree && ignoredIn(workTree);
  const afresh = (base: string): Promise<IgnoreRules> => rulesOfFiles(base, [], () => false).inside(base);
  const entering = (rules: IgnoreRules): IgnoreRules => ({
    ignores: rules.ignores,
    // Inside an ignored folder everything is ignored, so one that the user points into starts afresh.
    inside: async folder =>
      entering(await (isWithin(target, folder) && rules.ignores(folder, true) ? afresh(folder) : rules.inside(folder))),
  });

  const [root = top, ...between] = upwards(top, workTree ?? top).reverse();
  let rules = entering(ignored ? rulesOfGit(ignored) : await afresh(root));
  for (const folder of between) rules = await rules.inside(folder);
  return rules;
}

function rulesOfGit(ignored: Set<string>): IgnoreRules {
  const rules: IgnoreRules = { ignores: file => ignored.has(file.normalize()), inside: () => Promise.resolve(rules) };
  return rules;
}

function rulesOfFiles(base: string, files: string[], match: (file: string) => boolean): IgnoreRules {
  const rules: IgnoreRules = {
    ignores: (file, isFolder) => match(isFolder ? `${file}/` : file),
    async inside(folder) {
      const own = childOf(folder, '.gitignore');
      if (!fs.existsSync(own)) return rules;
      const { convertPathToPattern, isIgnoredByIgnoreFilesSync } = await import('globby');
      const all = [...files, convertPathToPattern(path.relative(base, own))];
      return rulesOfFiles(base, all, isIgnoredByIgnoreFilesSync(all, { cwd: base, suppressErrors: true }));
    },
  };
  return rules;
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
