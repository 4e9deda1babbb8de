import { diffArrays } from 'diff';
import { endOf, startOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import { fileOf } from '../../source/source-file';

const TOKEN = /\w+|\S/g;

/** The text of a node with spaces in place of its comments, so that offsets stay. */
export function withoutComments(node: Node): string {
  const file = fileOf(node);
  return file.commentsIn(node).reduce((text, comment) => {
    const [start, end] = [startOf(comment) - startOf(node), endOf(comment) - startOf(node)];
    return text.slice(0, start) + ' '.repeat(end - start) + text.slice(end);
  }, file.textOf(node));
}

/** Makes a node read as `text` by changing only the tokens that differ, so that its layout and comments stay. */
export function applyTokenChanges(editor: Editor, node: Node, text: string): void {
  const old = [...withoutComments(node).matchAll(TOKEN)];
  const ends = [0, ...old.map(token => token.index + token[0].length)].map(offset => startOf(node) + offset);
  let passed = 0;
  for (const { added, removed, value } of diffArrays(
    old.map(([token]) => token),
    text.match(TOKEN) ?? [],
  )) {
    const start = ends[passed] ?? endOf(node);
    if (added) editor.insertAt(start, value.join(''));
    else passed += value.length;
    if (removed) editor.replaceRange(start, ends[passed] ?? endOf(node), '');
  }
}
