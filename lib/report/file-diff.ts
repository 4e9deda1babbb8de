import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { flatMap } from '../collections';
import type { Change } from '../result';

const CONTEXT = 3;
/** The search for a shortest diff is quadratic in the edits. A count, unlike a timeout, gives every machine one patch. */
const MAX_EDITS = 10_000;

export interface FileDiff {
  change: Change;
  hunks: StructuredPatchHunk[];
  added: number;
  removed: number;
  /** The first line that differs, which has the same number in both texts. */
  firstLine: number;
}

export function fileDiff(change: Change): FileDiff {
  const { before = '', after } = change;
  const shortest = structuredPatch('', '', before, after, '', '', { context: CONTEXT, maxEditLength: MAX_EDITS });
  const hunks = shortest?.hunks ?? [singleHunk(before, after)];
  const lines = flatMap(hunks, hunk => hunk.lines);
  const [first] = hunks;
  return {
    change,
    hunks,
    added: lines.filter(line => line.startsWith('+')).length,
    removed: lines.filter(line => line.startsWith('-')).length,
    firstLine: first ? first.oldStart + first.lines.findIndex(line => !line.startsWith(' ')) : 1,
  };
}

/** Replaces everything from the first line that differs to the last, in linear time. */
function singleHunk(before: string, after: string): StructuredPatchHunk {
  const old = linesWithEnds(before);
  const next = linesWithEnds(after);
  const shorter = Math.min(old.length, next.length);
  let head = 0;
  while (head < shorter && old[head] === next[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;

  const leading = old.slice(Math.max(0, head - CONTEXT), head);
  const removed = old.slice(head, old.length - tail);
  const added = next.slice(head, next.length - tail);
  const trailing = old.slice(old.length - tail).slice(0, CONTEXT);
  const start = head - leading.length + 1;
  return {
    oldStart: start,
    oldLines: leading.length + removed.length + trailing.length,
    newStart: start,
    newLines: leading.length + added.length + trailing.length,
    lines: [...marked(' ', leading), ...marked('-', removed), ...marked('+', added), ...marked(' ', trailing)],
  };
}

function linesWithEnds(text: string): string[] {
  return text === '' ? [] : text.split(/(?<=\n)/);
}

function marked(mark: string, lines: string[]): string[] {
  return lines.flatMap(line =>
    line.endsWith('\n') ? [mark + line.slice(0, -1)] : [mark + line, '\\ No newline at end of file'],
  );
}
