import { statSync } from 'node:fs';
import nativePath, { type PlatformPath } from 'node:path';

const isFolder = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;

/**
 * Turns a report's paths, which start at `root`, into GitHub's, which start at the repository and use slashes.
 * The repository is the nearest clone in the workspace. A submodule is not one: its `.git` is a file.
 */
export function repositoryPaths(
  root: string,
  workspace: string,
  path: PlatformPath = nativePath,
  hasFolder = isFolder,
): (file: string) => string {
  const below = path.relative(workspace, root).split(path.sep);
  const folders = below.map((_, index) => path.resolve(workspace, ...below.slice(0, index + 1)));
  const clones = below[0] === '..' ? [] : folders.filter(folder => hasFolder(path.join(folder, '.git')));
  const repository = clones.at(-1) ?? workspace;
  return file => path.relative(repository, path.join(root, file)).replaceAll(path.sep, '/');
}
