import { endOf } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import type { CorsList } from './cors-lists';

export function allowHeaders(edit: FileEdit, { node, missing }: CorsList): void {
  if (node.type === 'ArrayExpression') {
    const items = missing.map(name => edit.string(name));
    return edit.appendItems(node.elements.at(-1)!, items);
  }
  const separator = /,\S/.test(edit.file.textOf(node)) ? ',' : ', ';
  edit.insertAt(endOf(node) - 1, missing.map(name => separator + name).join(''));
}
