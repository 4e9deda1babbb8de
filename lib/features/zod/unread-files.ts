// The files that use a package's zod and that the analysis does not have, so that no use in them was judged.
import { posix } from 'node:path';
import { getOrCreate } from '../../collections';
import type { Package } from '../../manifest/packages';
import type { Analysis, Project } from '../../mcp/analysis';
import { filesBelow } from '../../project/files-below';
import { childOf } from '../../project/paths';
import { readSource } from '../../project/read-source';

const IMPORTS_ZOD = /\b(from|import|require)\s*\(?\s*['"]zod(\/v3)?['"]/;
/** These hold scripts, and no run reads them. */
const COMPONENT = /\.(vue|svelte|astro)$/;

/** The disk does not change between the passes of a run. */
const importers = new WeakMap<Project, Map<Package, string[]>>();

function zodImportersIn(project: Project, pkg: Package): string[] {
  const isSource = (path: string): boolean => {
    const target =
      /\.[cm]?[jt]sx?$/.test(path) && project.resolve(pkg.file, `./${posix.relative(pkg.directory, path)}`);
    return Boolean(target && 'path' in target && target.path === path);
  };
  return filesBelow(pkg.directory, folder => project.packages.ownerOf(childOf(folder, 'index.js')) === pkg)
    .filter(path => (COMPONENT.test(path) || isSource(path)) && IMPORTS_ZOD.test(readSource(path).text))
    .sort();
}

/** Relative to the package. */
export function unreadZodFiles({ project, files }: Analysis, pkg: Package): string[] {
  if (!project.isWhole) return [];
  if (!importers.has(project)) importers.set(project, new Map());
  const read = new Set(files.map(({ path }) => path));
  return getOrCreate(importers.get(project)!, pkg, () => zodImportersIn(project, pkg))
    .filter(path => !read.has(path))
    .map(path => posix.relative(pkg.directory, path));
}
