import type * as t from '@babel/types';
import {
  annotationOf,
  callOf,
  calledMember,
  contains,
  endOf,
  isFunction,
  keyOf,
  literalText,
  memberOn,
  parametersOf,
  parentOf,
  startOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { FileEdit } from '../../transform/file-edit';
import type { SseListener } from './sse-listener';
import type { SsePlan } from './sse-plans';
import type { Mount, SseRoute } from './sse-route';

/** Mounts the stream's handler for POSTs of 2026-07-28 too, behind the middlewares of both routes. */
export function addModernRoute(edit: FileEdit, { stream, messages }: SseRoute): void {
  const { file, style } = edit;
  const handler = isFunction(unwrap(stream.handler)) ? nameHandler(edit, stream) : file.textOf(stream.handler);
  const middlewares = new Set([...stream.middlewares, ...messages.middlewares].map(node => file.textOf(node)));
  const parts = [file.textOf(stream.path), edit.helper('only2026'), ...middlewares, handler];
  const route = `${file.textOf(stream.app)}.post(${parts.join(', ')})${style.semicolon}`;
  // Below all that either route is below, and above the route for messages, which may have the same path.
  if (startOf(stream.call) < startOf(messages.call)) {
    const top = file.lineStart(startOf(file.commentsAbove(messages.statement)[0] ?? messages.statement));
    edit.insertAbove(messages.statement, route + (file.text.endsWith('\n\n', top) ? '\n' : ''));
  } else edit.insertAt(file.lineEnd(endOf(stream.statement)), `\n${file.indentOf(stream.statement)}${route}`);
}

function nameHandler(edit: FileEdit, { statement, call, path, middlewares, handler, fn }: Mount): string {
  const { file, style } = edit;
  const name = edit.freeName('connectClient', 'connectMcpClient');
  const needsType = file.isTypeScript && !fn.params.every(annotationOf);
  const type = needsType ? `: ${edit.imported('express', 'RequestHandler', 'type')}` : '';
  const indent = file.indentOf(statement);
  const parts = [...[path, ...middlewares].map(node => file.textOf(node)), name];
  const mount = `${file.textOf(call.callee)}(${parts.join(', ')})${style.semicolon}`;
  edit.reindent(startOf(handler), endOf(handler), file.indentOf(handler), indent);
  edit.replaceRange(startOf(statement), startOf(handler), `const ${name}${type} = `);
  edit.replaceRange(endOf(handler), endOf(statement), `${style.semicolon}\n${indent}${mount}`);
  return name;
}

/** Lets a POST of 2026-07-28 into the arm of the stream. An arm that tests no method has always taken it. */
export function widenArm(edit: FileEdit, { listener }: SseListener, methodTest: Node): void {
  const request = bindingOf(parametersOf(listener)[0])!.name;
  const [open, close] = parentOf(methodTest)?.type === 'LogicalExpression' ? ['(', ')'] : ['', ''];
  edit.wrap(methodTest, open, ` || ${edit.helper('isModernPost')}(${request})${close}`);
}

/** The `req` of each `req.on('close', ...)` in a function that the stream's request runs. */
function closeListenersOf(fn: t.Function): Node[] {
  const isListening = (use: Node): boolean => {
    const member = memberOn(use);
    const call = member && callOf(member);
    return !!call && /^(on|once)$/.test(keyOf(calledMember(call)!) ?? '') && literalText(call.arguments[0]) === 'close';
  };
  return bindingOf(parametersOf(fn)[0])?.references.filter(isListening) ?? [];
}

/** A function that takes the request and the response, and the part of it that is for the stream. */
export interface StreamCode {
  fn: t.Function;
  within: Node;
}

export function streamCodeOf({ site, route, listener }: SsePlan): StreamCode[] {
  const entry = route?.stream.fn ?? listener!.listener;
  const response = bindingOf(site.creation.arguments[1]);
  const helpers = [...site.routes].filter(fn => fn !== entry && bindingOf(parametersOf(fn)[1]) === response);
  return [{ fn: entry, within: listener?.stream.consequent ?? entry }, ...helpers.map(fn => ({ fn, within: fn }))];
}

/** The request of a POST closes once its body is read. The response closes when the client is done, as for a GET. */
export function closeWithResponse(edit: FileEdit, { fn, within }: StreamCode): void {
  const [request, response] = parametersOf(fn).map(bindingOf);
  const uses = closeListenersOf(fn).filter(use => contains(within, use));
  if (!request || !response || uses.length === 0) return;
  for (const use of uses) edit.replace(use, response.name);
  const isUnused = uses.length === request.references.length && !request.name.startsWith('_');
  if (isUnused) edit.rename(request.identifier, `_${request.name}`);
}
