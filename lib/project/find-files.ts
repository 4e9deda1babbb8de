import fs from 'node:fs';
import { UsageError } from '../usage-error';
import { causeOf } from './disk-error';
import { isCode } from './file-kinds';
import { workTreeOf } from './git';
import { filesNotMatching, ignoreRulesIn } from './ignore-rules';
import { isWithin, parentOf, realPathOf } from './paths';
import { sourcesIn } from './read-source';
import { skipsAmong, type Skip } from './skips';
import { walkProject, type Passed } from './walk';

export type { Skip };

/** Every path is absolute, has forward slashes and goes through no link. */
export interface Tree {
  /** The git work tree, or else the project's top folder. */
  root: string;
  /** The path that the user gave, resolved. */
  target: string;
  /** Sorted. The whole project's, because files outside the target are analysed too. See `sourcesIn` for components. */
  sources: string[];
  /** The sources under the target that no `--ignore` matches. */
  editable: Set<string>;
  manifests: string[];
  skipped: Skip[];
}

/** `topOf` says where the project that a folder belongs to starts. */
export async function findFiles(given: string, ignore: string[], topOf: (directory: string) => string): Promise<Tree> {
  const { target, directory } = resolveTarget(given);
  const top = topOf(directory);
  const workTree = workTreeOf(directory);
  const root = workTree ?? top;

  const { sources, manifests, passed } = await walkProject(top, target, await ignoreRulesIn(top, target, workTree));
  sources.sort();
  manifests.sort();

  const bases = [directory, top, root, realPathOf('.')];
  const wanted = ignore.length > 0 ? await filesNotMatching(ignore, directory, bases) : undefined;
  const underTarget = sources.filter(file => isWithin(file, target));
  const editable = new Set(underTarget.filter(file => wanted?.has(file) ?? true));
  const excluded = underTarget.filter(file => !editable.has(file)).map((file): Passed => ({ file, kind: 'excluded' }));

  const skipped = skipsAmong([...passed, ...excluded], target, new Set(sources));
  const sourcesOf = new Map(sources.map(file => [file, sourcesIn(file)]));
  const inFiles = (files: Iterable<string>): string[] => [...files].flatMap(file => sourcesOf.get(file) ?? []);
  return { root, target, sources: inFiles(sources), editable: new Set(inFiles(editable)), manifests, skipped };
}

function resolveTarget(given: string): { target: string; directory: string } {
  let target: string;
  try {
    target = realPathOf(given);
    fs.accessSync(target, fs.constants.R_OK);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UsageError(isMissing ? `${given} does not exist.` : `${given} cannot be read: ${causeOf(error)}.`);
  }
  const stats = fs.statSync(target);
  if (stats.isDirectory()) return { target, directory: target };
  if (stats.isFile() && isCode(target)) return { target, directory: parentOf(target) };
  throw new UsageError(`${given} is not a folder, or a JavaScript or TypeScript file.`);
}
