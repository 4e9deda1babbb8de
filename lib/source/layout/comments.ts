import { columnsOf, LINE_DIRECTIVE, type Layout } from './layout';

/** A paragraph of `//` lines, or a doc comment, with the lines to itself. */
const COMMENT = /^([ \t]*)(?:\/\/ .*(?:\n\1\/\/ .*)*|\/\*\*(?:(?!\*\/)[^])*\*\/$)/gm;
/** Tags, types and code mean something where they stand. */
const NOT_PROSE = /(^|\s)@\w+\s|\{import|\$\{|\n\s*\*\n/;

/** Fills anew the comments that an edit wrote and that are too wide. The user's own, which `old` has, stay. */
export function wrapNewComments(old: string, text: string, { width, tabWidth }: Layout): string {
  const isLong = (line: string): boolean => columnsOf(line, tabWidth) > width;
  const proseOf = (line: string): string => line.replace(/^\s*(\/\/|\/\*\*|\*(?!\/))|\*\/$/g, '').trim();

  return text.replace(COMMENT, (comment, indent: string) => {
    const lines = comment.split('\n');
    if (!lines.some(isLong) || NOT_PROSE.test(comment) || LINE_DIRECTIVE.test(comment)) return comment;
    const prose = lines.map(proseOf).filter(Boolean);
    if (prose.some(line => old.includes(line))) return comment;
    const isDoc = comment.startsWith('/**', indent.length);
    const lead = indent + (isDoc ? ' *' : '//');
    const filled: string[] = [];
    for (const word of prose.join(' ').split(' ')) {
      const last = filled.at(-1);
      if (last === undefined || isLong(`${last} ${word}`)) filled.push(`${lead} ${word}`);
      else filled[filled.length - 1] = `${last} ${word}`;
    }
    return (isDoc ? [`${indent}/**`, ...filled, `${indent} */`] : filled).join('\n');
  });
}
