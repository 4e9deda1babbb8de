// Form 1: `serveStdio(factory)`.
import type { Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { enclosingFunction, isBlock, isReference, parentOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import { printBlock, printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import { textAt } from '../factory';
import { writeHandle, type Handle } from './handle';
import { printHooks } from './hooks';
import { INPUT_COMMENT, printTransport } from './input';
import { takeFactory, type PassedFactory } from './parameter';
import type { FactoryPlan } from './plan';
import { printFactory, type Place } from './print-factory';
import { statementAround } from './promise-use';
import { Removals } from './removals';

export function serveFactory(edit: FileEdit, analysis: Analysis, plan: FactoryPlan): void {
  const { flow } = analysis;
  const { connection, promise } = plan;
  const outer = edit.file.indentOf((plan.handle && statementAround(connection.call)) || connection.call);
  const getsBlock = promise.kind === 'returned' && promise.holder.type !== 'ReturnStatement';
  const place = { edit, flow, removals: new Removals(edit), indent: getsBlock ? outer + edit.style.indent : outer };
  const { isDefault, declaration, onerror } = plan.transport;
  if (isDefault && declaration) remove(edit, place.removals, declaration);
  if (onerror) remove(edit, place.removals, onerror.statement, onerror.callback);
  const handle = writeHandle(edit, analysis, plan);
  replaceConnect(place, plan, printServe(place, analysis, plan, handle), handle);
  place.removals.apply();
}

/** The caller's half of a factory that is passed as a parameter. */
export function passFactory(edit: FileEdit, flow: Flow, { argument, passed }: PassedFactory): void {
  const place = { edit, flow, removals: new Removals(edit), indent: edit.file.indentOf(argument) };
  edit.replace(argument, printFactory(place, passed));
  place.removals.apply();
}

function printServe(place: Place, analysis: Analysis, plan: FactoryPlan, handle?: Handle): string {
  const { edit, indent } = place;
  const serveStdio = edit.sdk('serveStdio');
  const { factory } = plan;
  // A function body that is not the last argument reads best with each argument on a line of its own.
  const hasBody = 'finishing' in factory && factory.finishing !== undefined;
  const inner = hasBody ? { ...place, indent: indent + edit.style.indent } : place;
  const served =
    factory.kind === 'parameter' ? takeFactory(edit, factory) : printFactory(inner, factory, handle?.preamble);
  const options = printOptions(inner, analysis, plan);
  if (!hasBody) return `${serveStdio}(${served}, ${options})`;
  return `${serveStdio}(\n${inner.indent}${served},\n${inner.indent}${options}${edit.style.trailingComma}\n${indent})`;
}

function printOptions({ edit, indent }: Place, analysis: Analysis, plan: FactoryPlan): string {
  const { style } = edit;
  const { connection } = plan;
  const { isDefault, onerror } = plan.transport;
  const isMadeHere = isDefault && plan.keepsInputOpen;
  const inner = indent + style.indent;
  const given = isMadeHere
    ? printTransport(edit, analysis, connection.call, inner)
    : textAt(connection.transport, inner);
  const options = [
    ...(isDefault && !isMadeHere ? [] : [given === 'transport' ? given : `transport: ${given}`]),
    `onerror: ${onerror ? textAt(onerror.callback, inner) : 'console.error'}`,
  ];

  // A transport that is made in place is about to get a long argument.
  const isShort = isDefault ? !isMadeHere : isReference(connection.transport);
  if (isShort && !options.some(option => option.includes('\n'))) return printBraces(options, style);
  const lines = options.map((option, i) => option + (i < options.length - 1 ? ',' : style.trailingComma));
  return printBlock(isMadeHere ? [INPUT_COMMENT, ...lines] : lines, indent, style);
}

/** `moved` is the part of the statement that is written elsewhere, with its comments. */
function remove(edit: Editor, removals: Removals, statement: Node, moved?: Node): void {
  const { file } = edit;
  if (file.commentsIn(statement).length === (moved ? file.commentsIn(moved).length : 0)) removals.add(statement);
  else edit.removeStatement(statement);
}

function replaceConnect(
  { edit, indent }: Place,
  { connection: { call }, promise, transport }: FactoryPlan,
  serve: string,
  handle?: Handle,
): void {
  const { file, style } = edit;
  const line = (code: string): string => code + style.semicolon;
  const serving = line((handle?.assignment ?? '') + serve);
  const separator = `\n${indent}`;

  if (promise.kind === 'statement') {
    const followUps = promise.followUps.map(followUp => line(textAt(followUp, indent)));
    const { above, below } = printHooks(edit, transport.hooks, indent);
    const code = [...above, serving, ...below, ...followUps].join(separator);
    // The statement's own `;` stays, since without semicolons it may guard the next line.
    edit.replace(promise.statement.expression, code.slice(0, code.length - style.semicolon.length));
  } else if (promise.kind === 'returned') {
    const { holder, needsPromise } = promise;
    const lines = [
      serving,
      ...(needsPromise ? [line('return Promise.resolve()')] : isLast(holder) ? [] : [line('return')]),
    ];
    const isStatement = holder.type === 'ReturnStatement';
    edit.replace(holder, isStatement ? lines.join(separator) : printBlock(lines, file.indentOf(call), style));
  } else {
    if (handle) edit.insertAbove(statementAround(call)!, serving);
    if (promise.kind === 'raced' && !handle) edit.replace(call, serve);
    else edit.replace(call, `Promise.resolve(${handle ? '' : serve})`);
  }
}

/** Whether the function ends after this `return` or arrow body anyway. */
function isLast(holder: Node): boolean {
  const block = parentOf(holder);
  return !isBlock(block) || (block === enclosingFunction(holder)?.body && block.body.at(-1) === holder);
}
