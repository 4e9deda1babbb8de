import type * as t from '@babel/types';
import { endOf, startOf } from './ast';
import { indexTree, type Index } from './index-tree';
import { asSourceError, parseSource, type Syntax } from './parse';

export interface Tree extends Syntax, Index {}

export const indexed = (syntax: Syntax): Tree => ({ ...syntax, ...indexTree(syntax.program) });

/** Throws a SourceError. */
export function readTree(path: string, text: string): Tree {
  try {
    return indexed(parseSource(path, text));
  } catch (error) {
    throw asSourceError(error);
  }
}

/** Moves every node and comment. `shifts` says how far each character of the old text has gone. */
export function moveTree({ byType, comments }: Tree, shifts: Int32Array): void {
  const move = (node: t.Node | t.Comment): void => {
    const start = startOf(node);
    const end = endOf(node);
    node.start = start + shifts[start]!;
    node.end = end + shifts[end > start ? end - 1 : start]!;
  };
  for (const nodes of byType.values()) nodes.forEach(move);
  comments.forEach(move);
}
