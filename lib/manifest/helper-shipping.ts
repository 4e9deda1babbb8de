// Whatever ships a file that imports the helper file has to ship the helper file too, or the server cannot start.
import { posix } from 'node:path';
import { groupBy } from '../collections';
import { isWithin } from '../project/paths';
import { tscOutputs } from './built-files';
import type { Edits } from './edits';
import { covers } from './globs';
import { binsOf, lineAt } from './manifest';
import type { Package } from './packages';
import { BUILD_SETTINGS } from './rule';
import { DOCKERFILE, foldersAbove, settingsIn } from './settings-files';

export interface HelperUse {
  importer: string;
  helper: string;
}

const COPY = /^[ \t]*(?:COPY|ADD)\b((?:\\\r?\n|.)*)/gim;

export function shipHelpers(edits: Edits, allUses: HelperUse[], sources: string[]): void {
  for (const [pkg, written] of groupBy(allUses, ({ importer }) => edits.packages.ownerOf(importer))) {
    if (!pkg) continue;
    const outputOf = tscOutputs(pkg, sources);
    const built = written.flatMap(use => {
      const [importer, helper] = [outputOf(use.importer), outputOf(use.helper)];
      return importer && helper ? [{ importer, helper }] : [];
    });
    for (const use of [...written, ...built]) {
      addToFiles(edits, pkg, use);
      for (const file of settingsIn(foldersAbove(pkg), DOCKERFILE)) reportIfNotCopied(edits, pkg, file, use);
    }
  }
}

function addToFiles(edits: Edits, { file, directory, json }: Package, use: HelperUse): void {
  const manifest = edits.open(file);
  const listed = manifest.get(['files']);
  if (!Array.isArray(listed)) return;
  const [importer, helper] = [posix.relative(directory, use.importer), posix.relative(directory, use.helper)];
  // npm packs `main` and `bin` whether or not they are listed.
  const patterns = [...listed.map(String), ...binsOf(json), json.main ?? []].flat();
  const shipping = patterns.find(pattern => covers(pattern, importer));
  if (shipping === undefined || patterns.some(pattern => covers(pattern, helper))) return;
  manifest.addToList(['files'], helper, shipping);
}

function reportIfNotCopied(edits: Edits, pkg: Package, file: string, { importer, helper }: HelperUse): void {
  const text = edits.textOf(file);
  // The build's context is not written down, so it may be any folder that holds the Dockerfile, or the package.
  const contexts = foldersAbove(pkg).filter(folder => isWithin(file, folder));
  const copiesOf = (path: string): RegExpExecArray[] =>
    [...text.matchAll(COPY)].filter(([, words = '']) => {
      const patterns = words.match(/[^\s"[\],\\]+/g)?.filter(word => !word.startsWith('--')) ?? [];
      const relatives = contexts.map(context => posix.relative(context, path));
      return patterns.slice(0, -1).some(pattern => {
        const tails = words.includes('--from') ? tailsOf(pattern) : [pattern];
        return tails.some(tail => relatives.some(relative => covers(tail, relative)));
      });
    });
  const [copy] = copiesOf(importer);
  if (!copy || copiesOf(helper).length > 0) return;
  const [copied, missing] = [importer, helper].map(path => posix.relative(pkg.directory, path));
  const obstacle = `This copies ${copied}, but not ${missing}, which it imports.`;
  edits.report(BUILD_SETTINGS, { file, line: lineAt(text, copy.index) }, obstacle, 'helper');
}

/** A path in an earlier stage starts with that stage's working folder. */
function tailsOf(path: string): string[] {
  const parts = path.split('/').filter(Boolean);
  return parts.map((_, index) => parts.slice(index).join('/'));
}
