import { posix } from 'node:path';
import { childOf, upwards } from '../project/paths';
import { workTreeOf } from '../project/git';
import { installRootFor } from './installed';
import type { Package } from './packages';
import { filesIn } from './workspace';

export const DOCKERFILE = /^((Docker|Container)file([.-](?!.*(dockerignore|md)$).+)?|.+\.dockerfile)$/i;

/** The package's folder and those above it, as far as the project goes. */
export function foldersAbove(pkg: Package): string[] {
  return upwards(pkg.directory, workTreeOf(pkg.directory) ?? installRootFor(pkg));
}

/** The files with such a name in these folders, and in their usual subfolders for build tools. */
export function settingsIn(folders: string[], name: RegExp): string[] {
  return folders
    .flatMap(folder => [folder, ...['docker', 'scripts', 'config'].map(each => childOf(folder, each))])
    .flatMap(filesIn)
    .filter(file => name.test(posix.basename(file)));
}
