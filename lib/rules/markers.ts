// Marker format 1. A TODO is two `//` lines above the code: `TODO(mcp-v2/<rule>): <obstacle>`, then a step of that rule.
// Between the two may stand lines of the form `- <rule> at <places>`. Any of them may go on in lines that start with `|`.
// A waiver is a comment above the code, or at the end of its line, that holds `mcp-v2-ignore(<rule>)`.
import type * as t from '@babel/types';
import { ancestorsOf, endOf, parentOf, startOf, statementOf, type Node } from '../source/ast';
import { oneLine } from '../source/print';
import { fileOf, type SourceFile } from '../source/source-file';
import { stepsOf, type Rule } from './rule';
import { continuationIn, wrap, type CommentLimit } from './wrapping';

export const TODO_PREFIX = 'TODO(mcp-v2/';

const TODO = /^\s*TODO\(mcp-v2\/([a-z0-9-]+)\):?\s*(.*)$/;
const ITEM = /^ - ([a-z0-9-]+) at /;
/** Comments that speak of the very next line, so nothing may come between. */
const NEXT_LINE_DIRECTIVE = /-next-line|@ts-(expect-error|ignore)|(prettier|biome|deno-lint)-ignore|ignore next/;
const ANCHOR = /(Statement|Declaration|Property|Method|Signature|Specifier)$/;

export interface Marker {
  rule: Rule;
  obstacle: string;
  next: string;
  comments: [t.Comment, ...t.Comment[]];
}

export function markersIn(file: SourceFile, rules: readonly Rule[]): Marker[] {
  const ruleOf = (id: string | undefined): Rule | undefined => rules.find(rule => rule.id === id);
  return file.comments.flatMap((comment, i): Marker[] => {
    const rule = comment.type === 'CommentLine' ? ruleOf(TODO.exec(comment.value)?.[1]) : undefined;
    if (!rule || !file.startsLine(comment)) return [];
    const first = readingsFrom(file, i).at(-1)!;
    const readingsAfter = ({ last }: Reading): Reading[] =>
      commentAfter(file, last) ? readingsFrom(file, last + 1) : [];
    const itemAfter = (line: Reading): Reading | undefined =>
      readingsAfter(line).findLast(({ text }) => ruleOf(ITEM.exec(text)?.[1]));
    let end = first;
    for (let item = itemAfter(end); item; item = itemAfter(end)) end = item;
    // A step ends where its text does, so that a person's comment below it stays theirs.
    const step = readingsAfter(end).findLast(({ text }) => stepsOf(rule).includes(text.trim()));
    const below = file.comments.slice(i + 1, (step ?? end).last + 1);
    const obstacle = TODO.exec(first.text)?.[2] ?? '';
    return [{ rule, obstacle, next: step?.text.trim() ?? rule.step, comments: [comment, ...below] }];
  });
}

/** A line of a marker, as far as the comment with the index `last`. */
interface Reading {
  text: string;
  last: number;
}

/** The comment alone, and then with each further line that continues it. */
function readingsFrom(file: SourceFile, index: number): Reading[] {
  const readings = [{ text: file.comments[index]!.value, last: index }];
  for (;;) {
    const { text, last } = readings.at(-1)!;
    const rest = continuationIn(commentAfter(file, last));
    if (rest === undefined) return readings;
    readings.push({ text: text + rest, last: last + 1 });
  }
}

/** The offsets of a marker's lines, with the last line break. */
export function rangeOf(file: SourceFile, { comments }: Marker): [start: number, end: number] {
  const end = file.lineEnd(endOf(comments.at(-1) ?? comments[0])) + 1;
  return [file.lineStart(startOf(comments[0])), Math.min(end, file.text.length)];
}

/** The next comment, if no code stands before it. */
function commentAfter({ comments, text }: SourceFile, index: number): t.Comment | undefined {
  const [comment, below] = [comments[index], comments[index + 1]];
  return comment && below && text.slice(endOf(comment), startOf(below)).trim() === '' ? below : undefined;
}

/** The statement or member, first on its line, that a marker about `node` goes above. */
function anchorOf(node: Node): Node {
  const file = fileOf(node);
  const chain = [node, ...ancestorsOf(node)].slice(0, -1);
  const fits = (candidate: Node): boolean =>
    ANCHOR.test(candidate.type) && candidate.type !== 'BlockStatement' && file.startsLine(candidate);
  return chain.find(fits) ?? chain.at(-1) ?? node;
}

/** Where the lines of a marker about `node` go. */
export function markerOffset(node: Node): number {
  const [file, anchor] = [fileOf(node), anchorOf(node)];
  // A statement that follows another on its line may start inside a template, so go up to one that starts a line.
  const siblings = parentOf(anchor)?.type === 'Program' ? file.program.body : [];
  const first = file.startsLine(anchor)
    ? anchor
    : siblings.findLast(s => startOf(s) < startOf(anchor) && file.startsLine(s));
  const above = file.commentsAbove(first ?? anchor);
  const directives = above.slice(above.findLastIndex(({ value }) => !NEXT_LINE_DIRECTIVE.test(value)) + 1);
  return file.lineStart(startOf(directives[0] ?? first ?? anchor));
}

export function printMarker(
  node: Node,
  rule: Rule,
  obstacle: string,
  next: string,
  items: string[] = [],
  limit?: CommentLimit,
): string {
  const lines = [`${TODO_PREFIX}${rule.id}): ${obstacle}`, ...items.map(item => `- ${item}`), next];
  return asComments(lines, fileOf(node).indentOf(anchorOf(node)), limit);
}

/** The same marker within the limit. Undefined if that is how it is already. */
export function rewrapped(file: SourceFile, marker: Marker, limit: CommentLimit): string | undefined {
  const { comments } = marker;
  if (comments.some(continuationIn)) return undefined;
  const indent = file.text.slice(file.lineStart(startOf(comments[0])), startOf(comments[0]));
  const text = asComments(
    comments.map(({ value }) => value.trim()),
    indent,
    limit,
  );
  return text.split('\n').length > comments.length + 1 ? text : undefined;
}

const asComments = (lines: string[], indent: string, limit: CommentLimit | undefined): string =>
  lines
    .flatMap(line => wrap(oneLine(line, Infinity), indent, limit))
    .map(line => `${indent}// ${line}\n`)
    .join('');

export function commentsAbout(node: Node): t.Comment[] {
  const file = fileOf(node);
  const anchor = anchorOf(node);
  const beside = file.commentsBetween(startOf(anchor), file.lineEnd(startOf(anchor)));
  return [...file.commentsAbove(anchor), ...file.commentsAbove(statementOf(node)), ...beside];
}

export const isWaived = (node: Node, rule: Rule): boolean =>
  commentsAbout(node).some(({ value }) => value.includes(`mcp-v2-ignore(${rule.id})`));

/** `removed` are the first lines of markers that are on their way out. */
export const isMarked = (node: Node, rule: Rule, removed?: ReadonlySet<t.Comment>): boolean =>
  commentsAbout(node).some(comment => comment.value.includes(`${TODO_PREFIX}${rule.id})`) && !removed?.has(comment));
