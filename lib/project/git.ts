import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { childOf, parentOf, upwards, withSlashes } from './paths';

export function workTreeOf(directory: string): string | undefined {
  return upwards(directory).find(folder => fs.existsSync(childOf(folder, '.git')));
}

/** Changed, staged and untracked paths. An untracked folder is listed file by file. */
export function uncommittedUnder(target: string): string[] {
  if (!fs.existsSync(target)) return [];
  const real = withSlashes(fs.realpathSync(target));
  const [directory, pathspec] = fs.statSync(real).isDirectory() ? [real, '.'] : [parentOf(real), path.basename(real)];
  const workTree = workTreeOf(directory);
  if (!workTree) return [];
  const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--', pathspec];
  return listFromGit(directory, status)
    .filter(entry => !/^\?\? (.*\/)?node_modules(\/|$)/.test(entry))
    .map(entry => childOf(workTree, entry.slice('XY '.length).replace(/\/$/, '')))
    .sort();
}

/** Files that are committed although an ignore rule matches them. To git they are not ignored. */
export function trackedDespiteIgnoreRules(directory: string): string[] {
  const files = listFromGit(directory, ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard']);
  return files.map(file => childOf(directory, file));
}

/** Empty outside a repository, and where git is not installed. */
function listFromGit(cwd: string, args: string[]): string[] {
  // Asking must neither rewrite the index nor start a monitor program that the repository's config names.
  const options = ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.fsmonitor='];
  const { status, stdout } = spawnSync('git', [...options, ...args], { cwd, encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout.split('\0').filter(Boolean) : [];
}
