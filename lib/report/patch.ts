import { formatPatch, OMIT_HEADERS } from 'diff';
import { createColors } from 'picocolors';
import type { Change } from '../result';
import { fileDiff, type FileDiff } from './file-diff';
import { printable } from './plain-text';

/** Without colour, the patch is exact. With it, a person is reading, so control characters are spelled out. */
export function projectPatch(changes: Change[], color: boolean): string {
  return changes
    .map(fileDiff)
    .map(color ? coloredPatch : filePatch)
    .join('');
}

/** Names no mode for an existing file, so `git apply` keeps the one it has. */
export function filePatch({ change, hunks }: FileDiff): string {
  const isCreate = change.before === undefined;
  if (!isCreate && hunks.length === 0) return '';
  return formatPatch({
    isGit: true,
    isCreate,
    oldFileName: isCreate ? '/dev/null' : `a/${change.file}`,
    newFileName: `b/${change.file}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks,
  });
}

/** The hunks alone, for reading and not for applying. */
export function readableHunks({ hunks }: FileDiff): string[] {
  const unnamed = { oldFileName: undefined, newFileName: undefined, oldHeader: undefined, newHeader: undefined };
  return readableLines(formatPatch({ ...unnamed, hunks }, OMIT_HEADERS));
}

function readableLines(patch: string): string[] {
  return patch.split(/\r?\n/).slice(0, -1).map(printable);
}

function coloredPatch(diff: FileDiff): string {
  const { bold, cyan, green, red } = createColors(true);
  const byMark: Record<string, (line: string) => string> = { '@': cyan, '+': green, '-': red };
  let inHeader = true;
  return readableLines(filePatch(diff))
    .map(line => {
      inHeader &&= !line.startsWith('@@');
      const paint = inHeader ? bold : byMark[line.charAt(0)];
      return `${paint?.(line) ?? line}\n`;
    })
    .join('');
}
