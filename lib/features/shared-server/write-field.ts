import type * as t from '@babel/types';
import { constructorOf } from '../../flow/calls';
import { assignmentTo, contains, endOf, startOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import { declareEmpty, runsOf, textAt, printFirstBuild, printReturn, type Run } from '../factory';
import type { FieldSource } from './field-sources';
import type { FieldPlan } from './shared-field';
import { openServer } from './write-routes';

export function giveFieldFactory(edit: Editor, plan: FieldPlan): void {
  const method = plan.factory;
  const server = edit.freeName('server', 'mcpServer');
  passServer(edit, plan, server);
  const runs = runsOf(plan.statements);
  const text = printMethod(edit, plan, runs, method, server);

  const constructor = constructorOf(plan.owner);
  const buildsInConstructor = !plan.isLate && (plan.keepsInstance || plan.needsFirstBuild);
  const isEmptied = !buildsInConstructor && constructor && isLeftEmpty(edit, plan, constructor);
  if (isEmptied) edit.overwrite(edit.file.lineStart(startOf(constructor)), endOf(constructor), text);
  else edit.insertAt(edit.file.lineEnd(endOf(constructor ?? plan.owner.body.body.at(-1)!)), `\n\n${text}`);
  for (const run of plan.isLate ? runs.slice(0, -1) : runs)
    if (!isEmptied || !contains(constructor, run.statements[0]!)) edit.removeLines(run.start, run.end);

  if (plan.isLate) buildInPlaceOf(edit, plan, runs.at(-1)!);
  else if (buildsInConstructor) buildInConstructor(edit, plan);
  if (!plan.keepsInstance && plan.property) edit.removeStatement(plan.property);
  for (const route of plan.routes) openServer(edit, route, `this.${method}()`, () => server);
  for (const statement of plan.dropped) edit.removeStatement(statement);
}

export function passFactory(edit: Editor, { argument, getter, relay }: FieldSource, factory: string): void {
  edit.replace(argument, `() => ${getter ? edit.file.textOf(getter.object) : 'this'}.${factory}()`);
  if (relay) edit.removeStatement(relay);
}

function passServer(edit: Editor, { mentions, methods, calls, type }: FieldPlan, server: string): void {
  const prepend = (opening: number, first: Node | undefined, item: string): void => {
    if (!first) return edit.insertAt(edit.file.text.indexOf('(', opening) + 1, item);
    edit.wrap(first, `${item},${edit.file.startsLine(first) ? `\n${edit.file.indentOf(first)}` : ' '}`);
  };
  for (const mention of mentions) edit.replace(mention, assignmentTo(mention) ? `const ${server}` : server);
  for (const { key, params } of methods) prepend(endOf(key), params[0], type ? `${server}: ${type}` : server);
  for (const call of calls) prepend(endOf(call.callee), call.arguments[0], server);
}

function printMethod(
  edit: Editor,
  { owner, property, creation, type, sources }: FieldPlan,
  runs: Run[],
  name: string,
  server: string,
): string {
  const { file, style } = edit;
  const outer = file.indentOf(owner.body.body[0]!);
  const indent = outer + style.indent;
  const isInitializer = property !== undefined && contains(property, creation);
  const declaration = `${indent}const ${server} = ${textAt(creation, indent)}${style.semicolon}`;
  const body = [...(isInitializer ? [declaration] : []), ...runs.map(({ start, end }) => edit.slice(start, end))].join(
    '\n',
  );
  const modifier = sources.some(({ getter }) => getter) ? '' : 'private ';
  const head = type ? `${modifier}${name}(): ${type} {` : `${name}() {`;
  return [outer + head, body, printReturn(edit, body, indent, server), `${outer}}`].join('\n');
}

function isLeftEmpty({ file }: Editor, { statements }: FieldPlan, constructor: t.ClassMethod): boolean {
  const { params, accessibility, body } = constructor;
  if (params.length > 0 || accessibility || !body.body.every(statement => statements.includes(statement))) return false;
  const moved = runsOf(body.body).flatMap(({ start, end }) => file.commentsBetween(start, end));
  return file.commentsAbove(constructor).length === 0 && file.commentsIn(constructor).length === moved.length;
}

/** The lines that build the first server, which stdio goes on using. */
function printBuild(edit: Editor, { key, factory, keepsInstance }: FieldPlan, indent: string): string {
  const call = `this.${factory}()`;
  const lines = keepsInstance ? [`this.${key} = ${call}${edit.style.semicolon}`] : printFirstBuild(edit, call);
  return lines.map(line => indent + line).join('\n');
}

function buildInPlaceOf(edit: Editor, plan: FieldPlan, { start, end, statements }: Run): void {
  edit.overwrite(start, end, '');
  edit.insertAt(start, printBuild(edit, plan, edit.file.indentOf(statements[0]!)));
  if (plan.keepsInstance)
    declareEmpty(edit, plan, plan.property !== undefined && contains(plan.property, plan.creation));
}

/** It comes last in the constructor, once all that set-up reads is there. */
function buildInConstructor(edit: Editor, plan: FieldPlan): void {
  const { file, style } = edit;
  const { owner, property, creation, type, factory, keepsInstance } = plan;
  const constructor = constructorOf(owner);
  const isInitializer = property !== undefined && contains(property, creation);
  if (!constructor) return edit.overwrite(startOf(creation), endOf(creation), `this.${factory}()`);
  const build = printBuild(edit, plan, file.indentOf(constructor) + style.indent);
  const closing = file.lineStart(endOf(constructor) - 1);
  edit.overwrite(closing, endOf(constructor), `${build}\n${file.text.slice(closing, endOf(constructor))}`);
  if (!keepsInstance || !isInitializer || !('key' in property)) return;
  edit.overwrite(endOf(property.key), endOf(creation), type ? `: ${type}` : '');
}
