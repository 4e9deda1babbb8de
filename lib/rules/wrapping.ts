// How a line of a TODO is broken where a linter limits comments, and put together again.
import type * as t from '@babel/types';

export interface CommentLimit {
  width: number;
  tabWidth: number;
}

declare module '../source/layout/layout' {
  interface FormatSettings {
    /** Set only where a linter refuses a longer comment. */
    commentLimit?: CommentLimit;
  }
}

/** Starts what is left of the line above. */
const CONTINUED = '| ';
/** A line number counts as this long, since it depends on how many lines the TODOs above it take. */
const ANY_LINE_NUMBER = ':00000';

/** Breaks only between words, so a longer word gets a line of its own. */
export function wrap(text: string, indent: string, limit: CommentLimit | undefined): string[] {
  if (!limit) return [text];
  const room = limit.width - `${indent}// `.replaceAll('\t', ' '.repeat(limit.tabWidth)).length;
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last === undefined) lines.push(word);
    else if (`${last} ${word}`.replace(/:\d+/g, ANY_LINE_NUMBER).length <= room) lines[lines.length - 1] += ` ${word}`;
    else lines.push(CONTINUED + word);
  }
  return lines;
}

/** What a comment adds to the line above, if it continues that. */
export const continuationIn = (comment: t.Comment | undefined): string | undefined =>
  comment?.type === 'CommentLine' && comment.value.startsWith(` ${CONTINUED}`)
    ? comment.value.slice(CONTINUED.length)
    : undefined;
