import fs from 'node:fs';
import { causeOf } from './disk-error';
import { BUILD_OUTPUT, NOT_THE_PROJECT, isCode } from './file-kinds';
import type { IgnoreRules } from './ignore-rules';
import { childOf, isWithin } from './paths';

/** A file or a whole folder that the walk went past. */
export type Passed =
  | { file: string; kind: 'ignored' | 'build' | 'link' | 'repository' | 'excluded' }
  | { file: string; kind: 'unreadable'; cause: string };

export interface Walk {
  sources: string[];
  manifests: string[];
  passed: Passed[];
}

/** Sorts what is below `top`. The user named `target`, so nothing on the way to it is passed over. */
export async function walkProject(top: string, target: string, rulesInTop: IgnoreRules): Promise<Walk> {
  const walk: Walk = { sources: [], manifests: [], passed: [] };

  async function visit(directory: string, rules: IgnoreRules): Promise<void> {
    let entries: fs.Dirent[];
    try {
      entries = fs.readdirSync(directory, { withFileTypes: true });
    } catch (error) {
      walk.passed.push({ file: directory, kind: 'unreadable', cause: causeOf(error) });
      return;
    }
    const has = (name: string): boolean => entries.some(entry => entry.name === name);
    // A submodule, another branch's work tree or a clone has a history of its own, and may hold uncommitted work.
    if (directory !== top && has('.git')) {
      walk.passed.push({ file: directory, kind: 'repository' });
      return;
    }
    const isPackageRoot = directory === top || has('package.json');

    for (const entry of entries) {
      const { name } = entry;
      const isFolder = entry.isDirectory();
      const isWanted = entry.isFile() && (isCode(name) || name === 'package.json');
      if (NOT_THE_PROJECT.has(name) || !(isFolder || isWanted || entry.isSymbolicLink())) continue;

      const file = childOf(directory, name);
      const mayPass = !isWithin(target, file);
      if (mayPass && isPackageRoot && BUILD_OUTPUT.has(name)) walk.passed.push({ file, kind: 'build' });
      else if (mayPass && name !== 'package.json' && rules.ignores(file, isFolder))
        walk.passed.push({ file, kind: 'ignored' });
      else if (entry.isSymbolicLink()) walk.passed.push({ file, kind: 'link' });
      else if (isFolder) await visit(file, await rules.inside(file));
      else if (name === 'package.json') walk.manifests.push(file);
      else walk.sources.push(file);
    }
  }

  await visit(top, rulesInTop);
  return walk;
}
