import type { Connection } from '../../mcp/serving/connections';
import type { HttpSite } from '../../mcp/serving/http-sites';
import type { InitializeTest } from '../../mcp/serving/initialize-tests';
import { endOf, isEquality, startOf, userOf, wrapped, type Node } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';

export function swapTransport(edit: FileEdit, { creation, isWeb }: HttpSite): void {
  edit.replace(creation.callee, edit.helper(isWeb ? 'DualEraWebTransport' : 'DualEraTransport'));
}

/** `server.connect(transport)` becomes `connectEitherEra(server, transport)`. */
export function deferConnect(edit: FileEdit, { call, server, transport }: Connection): void {
  const isBracketed = server.type === 'ParenthesizedExpression' && server.expression.type !== 'SequenceExpression';
  const receiver = isBracketed ? server.expression : server;
  edit.replaceRange(startOf(call), startOf(receiver), `${edit.helper('connectEitherEra')}(`);
  edit.replaceRange(endOf(receiver), startOf(transport), ', ');
  edit.replaceRange(endOf(transport), endOf(call), ')');
}

/** Lets 2026-07-28 requests take the way that `initialize` takes, with all its checks. */
export function widenGate(edit: FileEdit, { node, isNegated, predicate, message }: InitializeTest): void {
  const name = edit.helper('needsNewServer');
  if (predicate) return edit.replace(predicate, name);
  const test = `${isNegated ? '!' : ''}${name}(${edit.file.textOf(message!)})`;
  if (isEquality(node)) return edit.replace(node, test);
  // The project's own predicate may accept more than the SDK's, such as a batch.
  const [open, close] = standsAlone(node) ? ['', ''] : ['(', ')'];
  edit.wrap(node, open, ` ${isNegated ? '&&' : '||'} ${test}${close}`);
}

const standsAlone = (node: Node): boolean =>
  wrapped(node) !== node || ['IfStatement', 'VariableDeclarator'].includes(userOf(node)?.type ?? '');
