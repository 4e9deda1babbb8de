import fs from 'node:fs';
import path from 'node:path';
import { has, LOCKFILES } from '../../manifest/workspace';
import { childOf } from '../../project/paths';
import { git } from './git';

const ENVIRONMENT = /^\.env($|\.)|\.env$|^\.dev\.vars$|^\.(npm|yarn)rc$/;
const SETTINGS = /\.(jsonc?|ya?ml|toml|ini|pem|key|crt)$/;

/**
 * Makes `copy` a repository of its own that borrows the objects of `source`. `git worktree` would write to the user's
 * .git, and let an install script, such as husky's, change its settings.
 */
export async function checkOut(source: string, commit: string, copy: string): Promise<void> {
  const places = ['--git-path', 'objects', '--git-path', 'shallow'];
  const [format, objects = '', shallow = ''] = (
    await git(source, 'rev-parse', '--show-object-format', ...places)
  ).split('\n');
  await git(source, 'init', '--quiet', '--template=', `--object-format=${format}`, copy);
  fs.writeFileSync(`${copy}/.git/objects/info/alternates`, `${path.resolve(source, objects)}\n`);
  if (fs.existsSync(path.resolve(source, shallow)))
    fs.copyFileSync(path.resolve(source, shallow), `${copy}/.git/shallow`);
  // A build may take its version from `git describe`.
  const tags = await git(source, 'for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags');
  if (tags) fs.writeFileSync(`${copy}/.git/packed-refs`, `${tags}\n`);
  await git(copy, '-c', 'core.hooksPath=.git/hooks', 'checkout', '--quiet', '--detach', commit);

  if (!has(copy, '.gitmodules')) return;
  for (const entry of (await git(copy, 'ls-files', '--stage', '-z')).split('\0')) {
    const [, pinned, folder] = /^160000 (\w+) \d\t(.+)/s.exec(entry) ?? [];
    if (pinned && folder && has(childOf(source, folder), '.git')) {
      await checkOut(childOf(source, folder), pinned, childOf(copy, folder));
    }
  }
}

export function isSettingsFile(file: string): boolean {
  const name = path.basename(file);
  return ENVIRONMENT.test(name) || (SETTINGS.test(name) && !LOCKFILES.some(lockfile => lockfile === name));
}

/** Copies what a server or an install needs and git does not hold, such as `.env`. Never code, which has been migrated. */
export async function copyLocalSettings(source: string, copy: string): Promise<void> {
  if (!fs.existsSync(source) || !fs.existsSync(copy)) return;
  const ignored = await git(source, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory');
  const names = [
    ...ignored.split('\0').filter(isSettingsFile),
    ...fs.readdirSync(source).filter(name => ENVIRONMENT.test(name)),
  ];
  for (const name of names) {
    const isFile = fs.statSync(childOf(source, name), { throwIfNoEntry: false })?.isFile();
    if (isFile && !name.includes('/') && !has(copy, name)) fs.copyFileSync(childOf(source, name), childOf(copy, name));
  }
}
