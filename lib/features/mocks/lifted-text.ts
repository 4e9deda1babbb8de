import type * as t from '@babel/types';
import { descendantsOf, endOf, startOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import { isMultiline } from '../../source/source-file';

/** The text of a node as it now is, indented for a line that starts with `indent`. A template keeps its lines. */
export function liftedText(edit: Editor, node: Node | t.Comment, indent: string): string {
  const text = edit.slice(startOf(node), endOf(node));
  const isComment = node.type === 'CommentBlock' || node.type === 'CommentLine';
  if (!isComment && descendantsOf(node).some(part => part.type === 'TemplateElement' && isMultiline(part))) return text;
  return text.replace(new RegExp(`\\n${edit.file.indentOf(node)}(?!\\n)`, 'g'), `\n${indent}`);
}
