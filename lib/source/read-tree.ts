import type * as t from '@babel/types';
import { endOf, startOf } from './ast';
import { indexTree, type Index } from './index-tree';
import { asSourceError, parseSource, type Syntax } from './parse';

export interface Tree extends Syntax, Index {}

/** Throws a SourceError. `start` is where the text stands in its file, if it is only a part. */
export function readTree(path: string, text: string, start = 0): Tree {
  try {
    const { program, comments } = parseSource(path, text, start);
    const { byType, names } = indexTree(program);
    return { program, comments, byType, names };
  } catch (error) {
    throw asSourceError(error);
  }
}

/** `shifts` says how far each character of the old text has gone. */
export function moveNode(node: t.Node | t.Comment, shifts: Int32Array): void {
  const start = startOf(node);
  const end = endOf(node);
  node.start = start + shifts[start]!;
  node.end = end + shifts[end > start ? end - 1 : start]!;
}

/** Its later lines may be indented otherwise in the new `text`. */
export function moveComment(comment: t.Comment, shifts: Int32Array, text: string): t.Comment {
  moveNode(comment, shifts);
  if (comment.type === 'CommentBlock') comment.value = text.slice(startOf(comment) + 2, endOf(comment) - 2);
  return comment;
}
