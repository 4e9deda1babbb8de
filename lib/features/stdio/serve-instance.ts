// Form 2: `serveInstance(server)` from the helper file, which stands in for `connect` promise and all.
import type { Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import type { Connection } from '../../mcp/serving/connections';
import { endOf, enclosingFunction, isReference, parentOf, startOf, unwrap, type Node } from '../../source/ast';
import { printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import { textAt } from '../factory';
import { chainFrom, startsStatement, statementLedBy } from './promise-use';
import { printStdioTest } from './stdio-test';
import type { TransportUse } from './transport';

export function serveInstance(
  edit: FileEdit,
  analysis: Analysis,
  connection: Connection,
  transport: TransportUse,
): void {
  if (transport.isMixed) return serveIfStdio(edit, analysis, connection);
  const { call } = connection;
  const server = withoutParentheses(connection.server);
  edit.replaceRange(startOf(call), startOf(server), `${edit.helper('serveInstance')}(`);
  if (server.type === 'Super') edit.replace(server, printInherited(edit, analysis.flow, server));
  if (!transport.isDefault || transport.onerror)
    return edit.replaceRange(endOf(server), startOf(connection.transport), ', ');
  edit.replaceRange(endOf(server), endOf(call), ')');
  if (transport.declaration) edit.removeStatement(transport.declaration);
}

const withoutParentheses = (node: Node): Node => (node.type === 'ParenthesizedExpression' ? node.expression : node);

/** The server and the transport, where naming one of them again would evaluate it again. */
const operandsToKeep = ({ server, transport }: Connection): Node[] =>
  [server, transport].filter(operand => !isReference(operand) && operand.type !== 'Super');

/** The statement, or the body of an arrow function, that begins with the call. Constants can go in front of it. */
function leadOf({ call }: Connection): Node | undefined {
  const chain = chainFrom(call);
  return enclosingFunction(call)?.body === chain ? chain : statementLedBy(call);
}

export const canNameTwice = (connection: Connection): boolean =>
  operandsToKeep(connection).length === 0 || leadOf(connection) !== undefined;

function serveIfStdio(edit: FileEdit, analysis: Analysis, connection: Connection): void {
  const { file, style } = edit;
  const { call, server, transport } = connection;
  const kept = operandsToKeep(connection);
  const names = new Map(
    kept.map(node => [
      node,
      node === server ? edit.freeName('server', 'mcpServer') : edit.freeName('transport', 'wire'),
    ]),
  );
  const nameOf = (node: Node): string => names.get(node) ?? file.textOf(withoutParentheses(node));
  const given = names.get(transport) ?? file.textOf(unwrap(transport));
  const served = server.type === 'Super' ? printInherited(edit, analysis.flow, server) : nameOf(server);
  const choice = `${printStdioTest(edit, analysis, connection, given)} ? ${edit.helper('serveInstance')}(${served}, ${given}) : `;

  const isOperand = !/(Statement|Declarator|ArrowFunctionExpression)$/.test(parentOf(call)?.type ?? '');
  const guard = isOperand && startsStatement(call) && style.semicolon === '' ? ';' : '';
  for (const [node, name] of names) edit.overwrite(startOf(node), endOf(node), name);
  edit.wrap(call, isOperand ? `${guard}(${choice}` : choice, isOperand ? ')' : '');
  if (kept.length === 0) return;

  const lead = leadOf(connection)!;
  const outer = file.indentOf(lead);
  const isStatement = lead.type.endsWith('Statement');
  const indent = isStatement ? outer : outer + style.indent;
  const constants = kept.map(
    node => `const ${names.get(node)} = ${textAt(withoutParentheses(node), indent)}${style.semicolon}`,
  );
  if (isStatement) edit.insertAbove(lead, constants.join(`\n${indent}`));
  else edit.wrap(lead, ['{', ...constants, 'return '].join(`\n${indent}`), `${style.semicolon}\n${outer}}`);
}

/** The server without the subclass's own `connect`, which is running already. */
function printInherited({ style }: FileEdit, flow: Flow, parent: Node): string {
  if (flow.is(parent, 'mcpServer')) return 'this.server';
  return `Object.assign(this, ${printBraces(['connect: super.connect'], style)})`;
}
