import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../usage-error';
import { causeOf } from './disk-error';
import { childOf, parentOf, realPathOf, upwards } from './paths';

type Listing = { entries: string[] } | { cause: string };

export function workTreeOf(directory: string): string | undefined {
  return upwards(directory).find(folder => fs.existsSync(childOf(folder, '.git')));
}

/** Changed, staged and untracked files, but not those of nested repositories. Throws a UsageError if git cannot say. */
export function uncommittedUnder(target: string): string[] {
  const real = realPathOf(target);
  const workTree = workTreeOf(fs.statSync(real).isDirectory() ? real : parentOf(real));
  if (!workTree) return [];
  const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all'];
  const listing = askGit(workTree, [...status, '--', path.posix.relative(workTree, real) || '.']);
  if ('cause' in listing) {
    throw new UsageError(
      `git cannot tell whether there are uncommitted changes: ${listing.cause}\nFix that, or pass --force.`,
    );
  }
  // Untracked folders are listed file by file, so only a nested repository ends in a slash.
  return listing.entries
    .filter(entry => !entry.endsWith('/') && !/^\?\? (.*\/)?node_modules(\/|$)/.test(entry))
    .map(entry => childOf(workTree, entry.slice('XY '.length)))
    .sort();
}

/** The files and whole folders that git ignores, by any of its lists. Undefined if git cannot say. */
export function ignoredIn(workTree: string): Set<string> | undefined {
  const listing = askGit(workTree, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
  if ('cause' in listing) return undefined;
  return new Set(listing.entries.map(entry => childOf(workTree, entry.replace(/\/$/, '')).normalize()));
}

function askGit(cwd: string, args: string[]): Listing {
  // Asking must neither rewrite the index nor start a monitor program that the repository's config names.
  const options = ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.fsmonitor='];
  const result = spawnSync('git', [...options, ...args], { cwd, encoding: 'utf8', maxBuffer: Infinity });
  if (result.error) return { cause: `It cannot be started: ${causeOf(result.error)}.` };
  if (result.status === 0) return { entries: result.stdout.split('\0').filter(Boolean) };
  return { cause: result.stderr.trim() || `It ended with ${result.signal ?? `status ${result.status}`}.` };
}
