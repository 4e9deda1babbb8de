// Reads an edited text, and parses only the top-level declarations that the edit has touched.
import type * as t from '@babel/types';
import { groupBy, lastAtOrBefore } from '../collections';
import { startOf } from './ast';
import { parseSource, type Syntax } from './parse';
import { indexed, moveTree, readTree, type Tree } from './read-tree';

/** No such line can go on with a statement that is whole above it, so the parts between them parse as they do together. */
const DECLARATION = /\n(?:export|const|let|var|function|async function|class|interface|type) /g;

interface Part {
  start: number;
  text: string;
}

/** A part of the new text, with the place of the old that it repeats, or else its own syntax. */
type Source = Part & ({ from: number } | { from?: undefined; syntax: Syntax });

function partsOf(text: string, isCut: (offset: number) => boolean): Part[] {
  const cuts = [...text.matchAll(DECLARATION)].map(({ index }) => index + 1).filter(isCut);
  return [0, ...cuts].map((start, i) => ({ start, text: text.slice(start, cuts[i]) }));
}

/** The first part is always parsed, since it has the program's own node and its directives. */
function matchParts(text: string, oldText: string, { body }: t.Program): (Part & { from?: number })[] {
  const statementStarts = new Set(body.map(startOf));
  const unused = groupBy(partsOf(oldText, cut => statementStarts.has(cut)).slice(1), part => part.text);
  const parts: (Part & { from?: number })[] = [];
  for (const part of partsOf(text, () => true)) {
    const last = parts.at(-1);
    const from = last && unused.get(part.text)?.shift()?.start;
    if (!last || from !== undefined || last.from !== undefined) parts.push({ ...part, from });
    else last.text = text.slice(last.start, part.start + part.text.length);
  }
  return parts;
}

/** Nothing if the parts do not tell what the whole is. */
function sourcesOf(path: string, text: string, oldText: string, old: t.Program): Source[] | undefined {
  const parts = matchParts(text, oldText, old);
  if (parts.length === 1) return undefined;
  try {
    const sources = parts.map(({ from, ...part }): Source =>
      from === undefined ? { ...part, syntax: parseSource(path, part.text, part.start) } : { ...part, from },
    );
    return old.sourceType === 'script' || sources.some(isModule) ? sources : undefined;
  } catch {
    // A cut in a template or a comment. If the text is at fault, the parse of the whole says where.
    return undefined;
  }
}

const isModule = (source: Source): boolean => 'syntax' in source && source.syntax.program.sourceType === 'module';

function within<Item extends t.Node | t.Comment>(items: Item[], start: number, end: number): Item[] {
  const found: Item[] = [];
  for (let i = lastAtOrBefore(items, startOf, start); i < items.length && startOf(items[i]!) < end; i++)
    if (startOf(items[i]!) >= start) found.push(items[i]!);
  return found;
}

/** Gives what `readTree` would, and uses up `old`. Throws a SourceError. */
export function rereadTree(path: string, text: string, oldText: string, old: Tree): Tree {
  const sources = sourcesOf(path, text, oldText, old.program);
  if (!sources) return readTree(path, text);
  const shifts = new Int32Array(oldText.length + 1);
  const contents = sources.map(source => {
    if (source.from === undefined) return { body: source.syntax.program.body, comments: source.syntax.comments };
    const end = source.from + source.text.length;
    shifts.fill(source.start - source.from, source.from, end);
    return { body: within(old.program.body, source.from, end), comments: within(old.comments, source.from, end) };
  });
  moveTree(old, shifts);
  const program = Object.assign((sources[0] as Source & { syntax: Syntax }).syntax.program, {
    end: text.length,
    body: contents.flatMap(({ body }) => body),
    sourceType: sources.some(isModule) ? 'module' : 'script',
  });
  return indexed({ program, comments: contents.flatMap(({ comments }) => comments) });
}
