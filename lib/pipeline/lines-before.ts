import { diffArrays } from 'diff';
import type { FileChange } from '../project/write';

/** For each line of the changed text, from 1, the line of the old text that it was or that it replaces. */
export function linesBefore({ before = '', after }: FileChange): number[] {
  // Without its indentation, a line that moved into a function is still the same line.
  const linesOf = (text: string): string[] => text.split('\n').map(line => line.trim());
  const old = linesOf(before);
  const lines = [1];
  let [next, replaced] = [1, 0];
  for (const { added, removed, count } of diffArrays(old, linesOf(after))) {
    for (let i = 0; i < count && !removed; i++) {
      const inOld = added ? next - replaced + Math.min(i, Math.max(replaced - 1, 0)) : next + i;
      lines.push(Math.min(inOld, old.length));
    }
    if (!added) next += count;
    replaced = removed ? count : 0;
  }
  return lines;
}
