import fs from 'node:fs';
import { causeOf } from './disk-error';
import { BUILD_OUTPUT, COMPONENT, NOT_THE_PROJECT, SOURCE } from './file-kinds';
import { trackedDespiteIgnoreRules } from './git';
import { GitIgnoreRules } from './ignore-rules';
import { childOf, isWithin, upwards } from './paths';

/** A file or a whole folder that the walk went past. */
export type Passed =
  | { file: string; kind: 'ignored' | 'build' | 'link' | 'component' | 'excluded' }
  | { file: string; kind: 'unreadable'; cause: string };

export interface Walk {
  sources: string[];
  manifests: string[];
  passed: Passed[];
}

/** Sorts what is below `top`. The user named `target`, so nothing on the way to it is passed over. */
export async function walkProject(root: string, top: string, target: string): Promise<Walk> {
  const walk: Walk = { sources: [], manifests: [], passed: [] };
  let tracked: Set<string> | undefined;

  function isTracked(file: string): boolean {
    tracked ??= new Set(trackedDespiteIgnoreRules(top).flatMap(each => upwards(each, top)));
    return tracked.has(file);
  }

  async function visit(directory: string, inherited: GitIgnoreRules): Promise<void> {
    let entries: fs.Dirent[];
    try {
      entries = fs.readdirSync(directory, { withFileTypes: true });
    } catch (error) {
      walk.passed.push({ file: directory, kind: 'unreadable', cause: causeOf(error) });
      return;
    }
    const has = (name: string): boolean => entries.some(entry => entry.name === name);
    const rules = await rulesIn(directory, inherited, has('.gitignore'));
    const isPackageRoot = directory === top || has('package.json');

    for (const entry of entries) {
      const { name } = entry;
      const isFolder = entry.isDirectory();
      const isWanted = entry.isFile() && (SOURCE.test(name) || COMPONENT.test(name) || name === 'package.json');
      if (NOT_THE_PROJECT.has(name) || !(isFolder || isWanted || entry.isSymbolicLink())) continue;

      const file = childOf(directory, name);
      const mayPass = !isWithin(target, file);
      if (mayPass && isPackageRoot && BUILD_OUTPUT.has(name)) walk.passed.push({ file, kind: 'build' });
      else if (mayPass && name !== 'package.json' && rules.match(isFolder ? `${file}/` : file) && !isTracked(file))
        walk.passed.push({ file, kind: 'ignored' });
      else if (entry.isSymbolicLink()) walk.passed.push({ file, kind: 'link' });
      else if (isFolder) await visit(file, rules);
      else if (name === 'package.json') walk.manifests.push(file);
      else if (COMPONENT.test(name)) walk.passed.push({ file, kind: 'component' });
      else walk.sources.push(file);
    }
  }

  async function rulesIn(directory: string, inherited: GitIgnoreRules, hasOwn: boolean): Promise<GitIgnoreRules> {
    // Inside an ignored folder everything is ignored, so one that the user points into starts afresh.
    const startsAfresh = isWithin(target, directory) && inherited.match(`${directory}/`);
    const rules = startsAfresh ? GitIgnoreRules.none(directory) : inherited;
    return hasOwn ? rules.withFileIn(directory) : rules;
  }

  let above = GitIgnoreRules.none(root);
  for (const directory of upwards(top, root).slice(1).reverse()) {
    above = await rulesIn(directory, above, fs.existsSync(childOf(directory, '.gitignore')));
  }
  await visit(top, above);
  return walk;
}
