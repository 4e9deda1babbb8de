// The two edits that clients need: an option for the constructor, and `request` in the place of a typed method.
import type { Flow } from '../../mcp/flow/flow';
import { calledMember, endOf, propertyNamed, unwrap, type Call, type Node } from '../../source/ast';
import { printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import type { Construction } from './calls';

export function isPlaceholder(node: Node): boolean {
  const inner = unwrap(node);
  return (
    (inner.type === 'Identifier' && inner.name === 'undefined') ||
    (inner.type === 'UnaryExpression' && inner.operator === 'void')
  );
}

export function hasOption(flow: Flow, { arguments: [, options] }: Construction, key: string): boolean {
  if (propertyNamed(options && unwrap(options), key)) return true;
  const literals = flow.knownValuesOf(options).flatMap(value => (value.kind === 'object' ? [value.node] : []));
  return (
    literals.some(literal => propertyNamed(literal, key)) ||
    flow.propertyOf(flow.knownValuesOf(options), key).some(({ kind }) => kind === 'object')
  );
}

/** Spread arguments hide where the options are, and are left alone. */
export function addOptions(edit: FileEdit, { arguments: args }: Construction, properties: string[]): void {
  const [info, options] = args;
  if (!info || properties.length === 0 || args.some(({ type }) => type === 'SpreadElement')) return;
  const literal = options && unwrap(options);
  const last = literal?.type === 'ObjectExpression' ? literal.properties.at(-1) : undefined;
  const isEmpty = literal !== undefined && (literal.type === 'ObjectExpression' || isPlaceholder(literal));
  // Options from elsewhere are spread last, so that a choice made there wins.
  if (!options) edit.appendItems(info, [printBraces(properties, edit.style)]);
  else if (last) edit.appendItems(last, properties);
  else if (isEmpty) edit.replace(literal, printBraces(properties, edit.style));
  else edit.wrap(options, `{${edit.style.pad}${properties.join(', ')}, ...`, `${edit.style.pad}}`);
}

/** `client.verb(params, ...)` becomes `client.request({ method, params }, ...)`. */
export function writeRequest(edit: FileEdit, call: Call, method: string): void {
  const [params] = call.arguments;
  const { pad } = edit.style;
  const property = `method: ${edit.string(method)}`;
  edit.renameKey(calledMember(call)!.property, 'request');
  if (!params) edit.insertAt(endOf(call) - 1, printBraces([property], edit.style));
  else if (isPlaceholder(params)) edit.replace(params, printBraces([property], edit.style));
  else edit.wrap(params, `{${pad}${property}, ${edit.file.textOf(params) === 'params' ? '' : 'params: '}`, `${pad}}`);
}
