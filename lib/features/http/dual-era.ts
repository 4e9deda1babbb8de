import type { Broadcast } from '../../mcp/serving/broadcasts';
import type { Connection } from '../../mcp/serving/connections';
import type { InitializeTest } from '../../mcp/serving/initialize-tests';
import { HOOK_OPTION } from '../../mcp/serving/own-hooks';
import {
  endOf,
  isEquality,
  startOf,
  unwrap,
  userOf,
  wrapped,
  type Call,
  type Member,
  type Node,
} from '../../source/ast';
import { printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import { hasOwnLines } from '../factory';
import type { DualEraPlan } from './http-plans';

export function swapTransport(edit: FileEdit, { site, audience, runsHooks }: DualEraPlan): void {
  const { creation, isWeb } = site;
  const name = isWeb ? 'DualEraWebTransport' : audience ? 'DualEraListenTransport' : 'DualEraTransport';
  edit.replace(creation.callee, edit.helper(name));
  const options = creation.arguments[0]!;
  const sessions = audience && edit.file.textOf(audience);
  addOptions(edit, options, [
    ...(runsHooks ? [`${HOOK_OPTION}: true`] : []),
    ...(sessions && isWeb ? [`bus: ${edit.helper('listenersOf')}(${sessions})`] : []),
  ]);
  if (sessions && !isWeb) edit.insertAt(endOf(options), `, ${sessions}`);
}

function addOptions(edit: FileEdit, options: Node, added: string[]): void {
  const { pad } = edit.style;
  if (added.length === 0) return;
  if (options.type === 'ObjectExpression') edit.appendItems(options.properties.at(-1)!, added);
  else edit.wrap(options, `{${pad}...`, `, ${added.join(', ')}${pad}}`);
}

/** Says to the listeners, below the loop, what the loop says to each session. */
export function publish(edit: FileEdit, { loop, sessions, kind, uri }: Broadcast): void {
  const { file, style } = edit;
  const fields = uri ? [file.textOf(uri) === 'uri' ? 'uri' : `uri: ${file.textOf(uri)}`] : [];
  const event = printBraces([`kind: ${edit.string(kind)}`, ...fields], style);
  const call = `${edit.helper('notifyListeners')}(${file.textOf(sessions)}, ${event})${style.semicolon}`;
  edit.insertAt(hasOwnLines(loop) ? file.lineEnd(endOf(loop)) : endOf(loop), `\n${file.indentOf(loop)}${call}`);
}

/** `body.params` becomes `initializeParams(body)`. */
export function readEitherIdentity(edit: FileEdit, params: Member): void {
  edit.replace(params, `${edit.helper('initializeParams')}(${edit.file.textOf(unwrap(params.object))})`);
}

/** `server.connect(transport)` becomes `connectEitherEra(server, transport)`. */
export function deferConnect(edit: FileEdit, { call, server, transport }: Connection, helper: string): void {
  const isBracketed = server.type === 'ParenthesizedExpression' && server.expression.type !== 'SequenceExpression';
  const receiver = isBracketed ? server.expression : server;
  edit.replaceRange(startOf(call), startOf(receiver), `${edit.helper(helper)}(`);
  edit.replaceRange(endOf(receiver), startOf(transport), ', ');
  edit.replaceRange(endOf(transport), endOf(call), ')');
}

/** `transport.handleRequest.bind(transport)` becomes a function that looks the method up at each call. */
export function bindLate(edit: FileEdit, bind: Call): void {
  const method = `${edit.file.textOf(unwrap(bind.arguments[0]!))}.handleRequest`;
  const type = edit.file.isTypeScript ? `: Parameters<typeof ${method}>` : '';
  edit.replace(bind, `(...args${type}) => ${method}(...args)`);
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
