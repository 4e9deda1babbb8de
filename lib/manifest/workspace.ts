import fs from 'node:fs';
import { posix } from 'node:path';
import { workTreeOf } from '../project/git';
import { childOf, upwards } from '../project/paths';
import { covers } from './globs';
import { isOnlyModuleMarker, readManifest } from './manifest';

export const LOCKFILES = [
  'npm-shrinkwrap.json',
  'package-lock.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
] as const;

export function nearestPackageDirectory(start: string): string | undefined {
  return projectFoldersFrom(start).find(directory => {
    if (!has(directory, 'package.json')) return false;
    const manifest = readManifest(childOf(directory, 'package.json'));
    return !('json' in manifest && isOnlyModuleMarker(manifest.json));
  });
}

/** Where a package is installed from: its workspace's root, unless it has none or has a lockfile of its own. */
export function installRootOf(packageDirectory: string): string {
  if (LOCKFILES.some(name => has(packageDirectory, name))) return packageDirectory;
  return (
    projectFoldersFrom(packageDirectory).find(root => isWorkspaceRootOf(root, packageDirectory)) ?? packageDirectory
  );
}

export function has(directory: string, name: string): boolean {
  return fs.existsSync(childOf(directory, name));
}

/** The files directly in a folder, sorted. None if there is no such folder. */
export function filesIn(directory: string): string[] {
  try {
    const entries = fs.readdirSync(directory, { withFileTypes: true }).filter(entry => entry.isFile());
    return entries.map(({ name }) => childOf(directory, name)).sort();
  } catch {
    return [];
  }
}

function isWorkspaceRootOf(directory: string, member: string): boolean {
  if (has(directory, 'pnpm-workspace.yaml')) return true;
  if (!has(directory, 'package.json')) return false;
  const manifest = readManifest(childOf(directory, 'package.json'));
  if (!('json' in manifest)) return manifest.text.includes('"workspaces"');
  const { workspaces } = manifest.json;
  if (!workspaces || member === directory) return Boolean(workspaces);
  const globs = [Array.isArray(workspaces) ? workspaces : (workspaces as { packages?: unknown }).packages].flat();
  return globs.some(glob => typeof glob === 'string' && covers(glob, posix.relative(directory, member)));
}

/** A project reaches neither out of its git work tree nor out of a node_modules. */
function projectFoldersFrom(start: string): string[] {
  const folders = upwards(start, workTreeOf(start));
  const end = folders.findIndex(folder => folder.endsWith('/node_modules'));
  return end < 0 ? folders : folders.slice(0, end);
}
