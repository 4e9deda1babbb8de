import type * as t from '@babel/types';
import type { HttpSite } from '../../mcp/serving/http-sites';
import {
  annotationOf,
  calledMember,
  contains,
  endOf,
  isReference,
  parentOf,
  startOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import type { PlainRoute } from './plain-route';
import type { RouteFactory } from './route-factory';

/** Hands the request to `createMcpHandler` at the very place where the transport got it. */
export function writePlainRoute(edit: FileEdit, site: HttpSite, route: PlainRoute): void {
  const { factory, dropped, connect } = route;
  const handler = factory ? edit.freeName('handler', 'mcpHandler') : localName(edit, connect, 'handler', 'mcpHandler');
  for (const statement of unwrappedBy(route)) unwrapTry(edit, statement);
  if (factory) declareOnce(edit, site, factory, handler, limitsOf(route));
  else declareInPlace(edit, route, handler);
  removeAll(edit, factory ? [...dropped, connect] : dropped);

  const onNode = factory ? handler : `${edit.sdk('toNodeHandler')}(${handler})`;
  edit.replace(calledMember(route.handle)!, site.isWeb ? `${handler}.fetch` : onNode);
}

/** Nothing would ever come on a `subscriptions/listen` stream, and an open one keeps the process from shutting down. */
const limitsOf = ({ offersChanges }: PlainRoute): string[] => (offersChanges ? ['maxSubscriptions: 0'] : []);

function declareOnce(
  edit: FileEdit,
  { isWeb }: HttpSite,
  { call, name, above }: RouteFactory,
  handler: string,
  limits: string[],
): void {
  const factory = name ? edit.textOf(name) : `() => ${edit.textOf(call)}`;
  // The route's own error handling no longer sees what goes wrong in the factory.
  const options = printBraces([...limits, 'onerror: console.error'], edit.style);
  const created = `${edit.sdk('createMcpHandler')}(${factory}, ${options})`;
  const value = isWeb ? created : `${edit.sdk('toNodeHandler')}(${created})`;
  const { text } = edit.file;
  const top = edit.file.lineStart(startOf(edit.file.commentsAbove(above)[0] ?? above));
  const gap = text.endsWith('\n\n', top) ? '\n' : '';
  edit.insertAbove(above, `const ${handler} = ${value}${edit.style.semicolon}${gap}`);
}

function declareInPlace(edit: FileEdit, route: PlainRoute, handler: string): void {
  const { connect, server } = route;
  const { semicolon } = edit.style;
  const options = limitsOf(route)
    .map(limit => `, ${printBraces([limit], edit.style)}`)
    .join('');
  const declare = (instance: string): string =>
    `const ${handler} = ${edit.sdk('createMcpHandler')}(() => ${instance}${options})${semicolon}`;
  if (isReference(server) && !losesNarrowing(edit, server)) return edit.replace(connect, declare(edit.textOf(server)));

  const made = server.type === 'ParenthesizedExpression' ? server.expression : server;
  const name = localName(edit, connect, 'server', 'mcpServer');
  const indent = edit.file.indentOf(unwrappedBy(route).find(({ block }) => block === parentOf(connect)) ?? connect);
  const separator = edit.file.startsLine(connect) ? `${semicolon}\n${indent}` : '; ';
  edit.replaceRange(startOf(connect), startOf(made), `const ${name} = `);
  edit.replaceRange(endOf(made), endOf(connect), separator + declare(name));
}

/** The usual name, unless it means something in or around the block of this statement. */
function localName(edit: FileEdit, statement: Node, usual: string, other: string): string {
  const block = parentOf(statement)!;
  const isTaken = edit.file.bindingsNamed(usual).some(({ scope }) => contains(scope, block) || contains(block, scope));
  return isTaken || edit.file.globals.has(usual) ? edit.freeName(other) : usual;
}

/** Inside a callback, TypeScript forgets that a `let` has been given its value. */
function losesNarrowing({ file }: FileEdit, server: Node): boolean {
  const binding = bindingOf(server);
  if (!file.isTypeScript || !binding || binding.writes.length === 0 || unwrap(server) !== server) return false;
  return annotationOf(binding.identifier)?.type === 'TSUnionType';
}

/** The `try` statements that are left with neither `catch` nor `finally`. */
const unwrappedBy = ({ dropped }: PlainRoute): t.TryStatement[] =>
  dropped.map(parentOf).filter((node): node is t.TryStatement => node?.type === 'TryStatement' && !node.handler);

function unwrapTry(edit: FileEdit, statement: t.TryStatement): void {
  const { file, style } = edit;
  const [start, end] = [file.lineEnd(startOf(statement.block)) + 1, file.lineStart(endOf(statement.block))];
  const indent = file.indentOf(statement);
  edit.reindent(start, end, indent + style.indent, indent);
  edit.overwrite(file.lineStart(startOf(statement)), start, '');
  edit.replaceRange(end - 1, endOf(statement), '');
}

/** Neighbours go in one cut, so that no blank line is left over between them or at the edge of their block. */
function removeAll(edit: FileEdit, nodes: Node[]): void {
  const { file } = edit;
  const hasOwnLines = (node: Node): boolean =>
    file.startsLine(node) &&
    file.commentsIn(node).length === 0 &&
    file.text.slice(endOf(node), file.lineEnd(endOf(node))).trim() === '';
  const runs: [start: number, end: number][] = [];
  for (const node of nodes.toSorted((a, b) => startOf(a) - startOf(b))) {
    const [parent, last] = [parentOf(node), runs.at(-1)];
    if (parent?.type === 'TryStatement') {
      if (parent.handler) edit.replaceRange(endOf(parent.handler), endOf(node), '');
    } else if (!hasOwnLines(node)) edit.removeStatement(node);
    else if (last && file.text.slice(last[1], startOf(node)).trim() === '') last[1] = file.lineEnd(endOf(node));
    else runs.push([file.lineStart(startOf(node)), file.lineEnd(endOf(node))]);
  }
  for (const [start, end] of runs) edit.removeLines(start, end);
}
