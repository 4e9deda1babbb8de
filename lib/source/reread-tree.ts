// Reads an edited text, and parses only the top-level declarations that the edit has touched.
import type * as t from '@babel/types';
import { append, groupBy } from '../collections';
import { startOf, within, type Indexed, type Node } from './ast';
import { IndentedCalls } from './indented-calls';
import { readTree, type Tree } from './read-tree';

/** No such line can go on with a statement that is whole above it, so the parts between them parse as they do together. */
const DECLARATION = /\n(?:export|const|let|var|function|async function|class|interface|type) /g;
/** Joining the parts costs more than parsing this much again. */
const MIN_SHARE_KEPT = 0.2;

interface Part {
  start: number;
  end: number;
  /** Where the old text has the same. */
  from?: number;
}

type Contents = Omit<Tree, 'program'> & { body: t.Statement[] };

function partsOf(text: string, isCut: (offset: number) => boolean): Part[] {
  const cuts: number[] = [];
  for (let found; (found = DECLARATION.exec(text));) if (isCut(found.index + 1)) cuts.push(found.index + 1);
  return [0, ...cuts].map((start, i) => ({ start, end: cuts[i] ?? text.length }));
}

/** Neighbours that are both new, or were neighbours before, are one part. The first is new, as it has the directives. */
function matchParts(text: string, oldText: string, { body }: t.Program): Part[] {
  const statementStarts = new Set(body.map(startOf));
  const oldParts = partsOf(oldText, cut => statementStarts.has(cut)).slice(1);
  const unused = groupBy(oldParts, ({ start, end }) => end - start);
  const parts: Part[] = [];
  for (const { start, end } of partsOf(text, () => true)) {
    const last = parts.at(-1);
    const candidates = (last && unused.get(end - start)) ?? [];
    const twin = candidates.findIndex(old => oldText.slice(old.start, old.end) === text.slice(start, end));
    const from = twin === -1 ? undefined : candidates.splice(twin, 1)[0]!.start;
    if (last && from === (last.from === undefined ? undefined : last.from + start - last.start)) last.end = end;
    else parts.push({ start, end, from });
  }
  return parts;
}

function worthJoining(parts: Part[], length: number): Part[] {
  const kept = parts.reduce((sum, { start, end, from }) => (from === undefined ? sum : sum + end - start), 0);
  return kept > length * MIN_SHARE_KEPT ? parts : [{ start: 0, end: length }];
}

function contentsOf({ program, comments, names, byType }: Tree, start: number, end: number): Contents {
  const lists = new Map<string, Node[]>();
  byType.forEach((nodes, type) => lists.set(type, within(nodes, start, end)));
  return {
    body: within(program.body, start, end),
    comments: within(comments, start, end),
    names: within(names, start, end),
    byType: lists,
  };
}

/** Nothing if a cut was in a template or a comment, or the text is at fault. */
function readNewParts(
  path: string,
  text: string,
  parts: Part[],
  calls: IndentedCalls,
): (Tree | undefined)[] | undefined {
  try {
    return parts.map(({ start, end, from }) =>
      from === undefined ? (calls.read(path, start, end) ?? readTree(path, text.slice(start, end), start)) : undefined,
    );
  } catch {
    return undefined;
  }
}

function shift({ byType, comments }: Contents, distance: number): void {
  for (const items of [...byType.values(), comments]) {
    for (const item of items) {
      item.start! += distance;
      item.end! += distance;
    }
  }
}

function join(program: t.Program, all: Contents[]): Tree {
  const joined = <Item>(lists: Item[][]): Item[] => (lists.length === 1 ? lists[0]! : ([] as Item[]).concat(...lists));
  const listsByType = new Map<string, Node[][]>();
  for (const { byType } of all) byType.forEach((nodes, type) => nodes.length > 0 && append(listsByType, type, nodes));
  const byType = new Map<string, Node[]>();
  listsByType.forEach((lists, type) => byType.set(type, type === 'Program' ? [program] : joined(lists)));
  program.body = joined(all.map(({ body }) => body));
  for (const statement of program.body) (statement as Indexed).parent = program;
  return {
    program,
    byType,
    comments: joined(all.map(({ comments }) => comments)),
    names: joined(all.map(({ names }) => names)),
  };
}

/** Gives what `readTree` would, and uses up `old`. Throws a SourceError. */
export function rereadTree(path: string, text: string, oldText: string, old: Tree): Tree {
  const parts = worthJoining(matchParts(text, oldText, old.program), text.length);
  const kept = parts.map(({ start, end, from }) =>
    from === undefined ? undefined : contentsOf(old, from, from + end - start),
  );
  const staying = new Set(kept.flatMap(contents => contents?.body ?? []));
  const others = old.program.body.filter(statement => !staying.has(statement));
  const trees = readNewParts(path, text, parts, new IndentedCalls(text, oldText, old, others));
  const isModule = trees?.some(tree => tree?.program.sourceType === 'module');
  // What made the old text a module may or may not be in a part that stays.
  if (!trees || (!isModule && old.program.sourceType === 'module')) return readTree(path, text);
  if (trees.length === 1) return trees[0]!;

  for (const [i, { start, from = start }] of parts.entries()) if (from !== start) shift(kept[i]!, start - from);
  const all = trees.map((tree, i): Contents => (tree ? { ...tree, body: tree.program.body } : kept[i]!));
  return join(Object.assign(trees[0]!.program, { end: text.length, sourceType: isModule ? 'module' : 'script' }), all);
}
