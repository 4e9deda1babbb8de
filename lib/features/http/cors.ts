import { endOf, unwrap } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import type { CorsList } from './cors-lists';

export function allowHeaders(edit: FileEdit, { node, missing }: CorsList): void {
  const items = missing.map(name => edit.string(name));
  if (node.type === 'ArrayExpression') return edit.appendItems(node.elements.at(-1)!, items);
  if (node.type === 'CallExpression') return edit.appendItems(node.arguments.at(-1)!, items);
  const separator = /,[\w-]/.test(edit.file.textOf(node)) ? ',' : ', ';
  const more = missing.map(name => separator + name).join('');
  const last = node.type === 'BinaryExpression' ? unwrap(node.right) : node;
  if (last.type === 'StringLiteral' || last.type === 'TemplateLiteral') edit.insertAt(endOf(last) - 1, more);
  else edit.insertAt(endOf(node), ` + ${edit.string(more)}`);
}
