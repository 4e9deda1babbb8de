// Form 2: `serveInstance(server)` from the helper file, which stands in for `connect` promise and all.
import { endOf, parentOf, startOf, unwrap, type Node } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import type { InstancePlan } from './plan';

export function serveInstance(edit: FileEdit, { connection, transport }: InstancePlan): void {
  const { file } = edit;
  const { call } = connection;
  const helper = edit.helper('serveInstance');
  const server =
    connection.server.type === 'ParenthesizedExpression' ? connection.server.expression : connection.server;
  if (transport.isMixed) {
    const given = file.textOf(unwrap(connection.transport));
    const choice = `${given} instanceof ${edit.sdk('StdioServerTransport')} ? ${helper}(${file.textOf(server)}, ${given}) : `;
    const isOperand = !/(Statement|Declarator|ArrowFunctionExpression)$/.test(parentOf(call)?.type ?? '');
    const guard = isOperand && startsStatement(call) && edit.style.semicolon === '' ? ';' : '';
    return edit.wrap(call, isOperand ? `${guard}(${choice}` : choice, isOperand ? ')' : '');
  }

  edit.replaceRange(startOf(call), startOf(server), `${helper}(`);
  if (!transport.isDefault || transport.onerror)
    return edit.replaceRange(endOf(server), startOf(connection.transport), ', ');
  edit.replaceRange(endOf(server), endOf(call), ')');
  if (transport.declaration) edit.removeStatement(transport.declaration);
}

function startsStatement(node: Node): boolean {
  const parent = parentOf(node);
  return (
    !!parent && startOf(parent) === startOf(node) && (parent.type === 'ExpressionStatement' || startsStatement(parent))
  );
}
