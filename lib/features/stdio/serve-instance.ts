// Form 2: `serveInstance(server)` from the helper file, which stands in for `connect` promise and all.
import type { Flow } from '../../mcp/flow/flow';
import { endOf, parentOf, startOf, unwrap, type Node } from '../../source/ast';
import { printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import type { InstancePlan } from './plan';

export function serveInstance(edit: FileEdit, flow: Flow, { connection, transport }: InstancePlan): void {
  const { file } = edit;
  const { call } = connection;
  const helper = edit.helper('serveInstance');
  const server =
    connection.server.type === 'ParenthesizedExpression' ? connection.server.expression : connection.server;
  const inherited = server.type === 'Super' ? printInherited(edit, flow, server) : undefined;
  if (transport.isMixed) {
    const given = file.textOf(unwrap(connection.transport));
    const choice = `${given} instanceof ${edit.sdk('StdioServerTransport')} ? ${helper}(${inherited ?? file.textOf(server)}, ${given}) : `;
    const isOperand = !/(Statement|Declarator|ArrowFunctionExpression)$/.test(parentOf(call)?.type ?? '');
    const guard = isOperand && startsStatement(call) && edit.style.semicolon === '' ? ';' : '';
    return edit.wrap(call, isOperand ? `${guard}(${choice}` : choice, isOperand ? ')' : '');
  }

  edit.replaceRange(startOf(call), startOf(server), `${helper}(`);
  if (inherited) edit.replace(server, inherited);
  if (!transport.isDefault || transport.onerror)
    return edit.replaceRange(endOf(server), startOf(connection.transport), ', ');
  edit.replaceRange(endOf(server), endOf(call), ')');
  if (transport.declaration) edit.removeStatement(transport.declaration);
}

/** The server without the subclass's own `connect`, which is running already. */
function printInherited({ style }: FileEdit, flow: Flow, parent: Node): string {
  if (flow.is(parent, 'mcpServer')) return 'this.server';
  return `Object.assign(this, ${printBraces(['connect: super.connect'], style)})`;
}

function startsStatement(node: Node): boolean {
  const parent = parentOf(node);
  return (
    !!parent && startOf(parent) === startOf(node) && (parent.type === 'ExpressionStatement' || startsStatement(parent))
  );
}
