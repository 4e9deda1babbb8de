// Gives functions the context parameter that they lack, and passes it from each handler down to its helpers.
import type * as t from '@babel/types';
import type { Handler } from '../../mcp/handlers';
import { endOf, parametersOf, startOf, type Call } from '../../source/ast';
import type { FileEdit } from '../../transform/file-edit';
import { contextNameIn } from './names';
import type { ContextSource } from './sources';

const LEADING_PARAMETERS: Partial<Record<Handler['kind'], string[]>> = {
  resource: ['_uri', '_variables'],
  request: ['_request'],
};

/** A parameter whose underscore says that it is unused gets a name without one. */
export function nameOfContext({ fn, parameter }: ContextSource): string {
  const isMarkedUnused = parameter?.name.startsWith('_') && parameter.references.length === 0;
  return parameter && !isMarkedUnused ? parameter.name : contextNameIn(fn);
}

function appendParameters(edit: FileEdit, fn: t.Function, added: string[]): void {
  const { file } = edit;
  const last = fn.params.at(-1);
  if (!last) {
    const signatureStart = fn.typeParameters ? endOf(fn.typeParameters) : 'key' in fn ? endOf(fn.key) : startOf(fn);
    return edit.insertAt(file.text.indexOf('(', signatureStart) + 1, added.join(', '));
  }
  const isBare = fn.type === 'ArrowFunctionExpression' && !file.text.slice(startOf(fn), startOf(last)).includes('(');
  if (isBare) edit.wrap(last, '(', `, ${added.join(', ')})`);
  else edit.appendItems(last, added);
}

export function takeContext(edit: FileEdit, source: ContextSource): void {
  const { fn, parameter, handler, isOptional } = source;
  const name = nameOfContext(source);
  if (parameter) {
    if (name !== parameter.name) edit.renameBinding(parameter, name);
    return;
  }
  const leading = handler ? (LEADING_PARAMETERS[handler.kind] ?? ['_args']) : [];
  const skipped = leading.slice(parametersOf(fn).length, handler?.contextAt);
  if (!edit.file.isTypeScript || handler?.callback === fn) return appendParameters(edit, fn, [...skipped, name]);
  const colon = isOptional ? '?:' : ':';
  appendParameters(edit, fn, [
    ...skipped.map(unused => `${unused}${colon} unknown`),
    `${name}${colon} ${edit.sdk('ServerContext', 'type', 'server')}`,
  ]);
}

export function passContext(edit: FileEdit, call: Call, helper: t.Function, source: ContextSource): void {
  const omitted = parametersOf(helper).slice(call.arguments.length);
  const added = [...omitted.map(() => 'undefined'), nameOfContext(source)];
  const last = call.arguments.at(-1);
  if (last) edit.appendItems(last, added);
  else edit.insertAt(endOf(call) - 1, added.join(', '));
}
