import { endOf, startOf, type Node } from './ast';
import type { Editor } from './editor';

export const EXPECT_ERROR = /^[\s*/]*@ts-expect-error\b[\s:-]*/;
export const ANY_DIRECTIVE = /^[\s*/]*@ts-(expect-error|ignore)\b[\s:-]*/;

/** Takes out TypeScript's directives above a node. The reason given after one stays, as a plain comment. */
export function dropDirectives(editor: Editor, node: Node, directive: RegExp): void {
  const { file } = editor;
  for (const comment of file.commentsAbove(node)) {
    const [found] = directive.exec(comment.value) ?? [];
    if (found === undefined) continue;
    const start = startOf(comment);
    const end = endOf(comment) + Number(file.text[endOf(comment)] === '\n');
    if (found === comment.value) editor.overwrite(file.lineStart(start), end, '');
    else editor.overwrite(start + '//'.length + found.indexOf('@'), start + '//'.length + found.length, '');
  }
}

/** Removes an import without leaving its directive to silence the next statement. */
export function removeImport(editor: Editor, statement: Node): void {
  dropDirectives(editor, statement, ANY_DIRECTIVE);
  editor.removeStatement(statement);
}
