import type { CorsList } from '../../analysis/serving/cors-lists';
import type { FileEdit } from '../../engine/file-edit';
import { endOf } from '../../source/ast';

export function allowHeaders(edit: FileEdit, { node, missing }: CorsList): void {
  if (node.type === 'ArrayExpression') {
    const items = missing.map(name => edit.string(name));
    return edit.appendItems(node.elements.at(-1)!, items);
  }
  const separator = /,\S/.test(edit.file.textOf(node)) ? ',' : ', ';
  edit.insertAt(endOf(node) - 1, missing.map(name => separator + name).join(''));
}
