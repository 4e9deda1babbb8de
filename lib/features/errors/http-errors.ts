// StreamableHTTPError had the HTTP status in `code`. SdkHttpError has it in `status`, and a string in `code`.
import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import { sdkModuleOf, sdkReferencesIn } from '../../mcp/sdk-references';
import { isMember, parentOf, unwrap, userOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import { matchedAgainst, numberOf } from './codes';
import { guardedBy, readOf, readsOfKey } from './guards';

const CODE_OF_STATUS = new Map([
  [401, 'ClientHttpAuthentication'],
  [403, 'ClientHttpForbidden'],
]);

export function moveHttpStatus(edit: FileEdit, { flow }: Analysis): void {
  const reads = new Set<Node>();
  for (const reference of sdkReferencesIn(flow, edit.file, /^SdkHttpError$/)) {
    const user = userOf(reference);
    if (user?.type === 'NewExpression' && unwrap(user.callee) === reference) rebuild(edit, user);
    const isV1 = sdkModuleOf(flow, reference)?.isV1;
    for (const read of readsOnInstances(reference, 'code')) {
      const numbers = matchedAgainst(read).flatMap(value => numberOf(value) ?? []);
      // -1 stood for an unexpected content type, which is no longer an HTTP error.
      if ((isV1 || numbers.length > 0) && !numbers.includes(-1)) reads.add(read);
    }
  }
  for (const read of reads) renameRead(edit, read, 'status');
}

/** The reads of a property from whatever this mention of a class shows to be an instance of it. */
export function readsOnInstances(reference: Node, key: string): Node[] {
  const user = userOf(reference);
  if (user?.type === 'BinaryExpression') return readsOfKey(unwrap(user.left), key, guardedBy(user));
  const holder = user?.type === 'TSTypeReference' ? parentOf(user) : user;
  const typed = holder?.type === 'TSTypeAnnotation' ? parentOf(holder) : holder;
  if (!typed || !/^(Identifier|TSAsExpression|NewExpression)$/.test(typed.type)) return [];
  const declarator = userOf(typed);
  const isStored = declarator?.type === 'VariableDeclarator' && declarator.id.type === 'Identifier';
  const variable = typed.type === 'Identifier' ? typed : isStored ? declarator.id : undefined;
  return (variable ? (bindingOf(variable)?.references ?? []) : [typed]).flatMap(use => readOf(use, key) ?? []);
}

export function renameRead(edit: FileEdit, read: Node, key: string): void {
  if (isMember(read)) edit.renameKey(read.property, key);
  else if (read.type === 'ObjectProperty' && read.shorthand) edit.wrap(read, `${key}: `);
  else if (read.type === 'ObjectProperty') edit.renameKey(read.key, key);
}

function rebuild(edit: FileEdit, { arguments: args }: t.NewExpression): void {
  const [status, message, data] = args;
  if (!status || !message || data || args.some(({ type }) => type === 'SpreadElement')) return;
  const text = edit.file.textOf(status);
  const code = CODE_OF_STATUS.get(numberOf(status) ?? 0) ?? 'ClientHttpNotImplemented';
  edit.replace(status, `${edit.sdk('SdkErrorCode', 'value', 'client')}.${code}`);
  edit.appendItems(message, [printBraces([text === 'status' ? text : `status: ${text}`], edit.style)]);
}
