// StreamableHTTPError had the HTTP status in `code`. SdkHttpError has it in `status`, and a string in `code`.
import type * as t from '@babel/types';
import { isInTest, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isOnlyLogged } from '../../mcp/logging';
import { sdkModuleOf, sdkReferencesIn } from '../../mcp/sdk-references';
import { enclosingFunction, isMember, memberOn, parentOf, startOf, unwrap, userOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import { STRICTER_CLIENT } from '../clients';
import { usesOfCode } from './code-uses';
import { kindRequiredWith, numberOf } from './codes';
import { guardedBy, readOf, readsOfKey, replaceTest, usesOf } from './guards';
import { httpFunctions } from './http-functions';
import { canAskForStatus, isStatusRead, numericReadsIn } from './http-status';

const CODE_OF_STATUS = new Map([
  [401, 'ClientHttpAuthentication'],
  [403, 'ClientHttpForbidden'],
]);

export function moveHttpStatus(edit: FileEdit, analysis: Analysis): void {
  const { flow } = analysis;
  const functionNamed = httpFunctions(edit);
  const renamed = new Set<Node>();
  const asked = new Set<Node>();
  for (const reference of sdkReferencesIn(flow, edit.file, /^SdkHttpError$/)) {
    const user = userOf(reference);
    if (user?.type === 'NewExpression' && unwrap(user.callee) === reference) rebuild(edit, user);
    const isV1 = sdkModuleOf(flow, reference)?.isV1;
    const reads = readsOnInstances(reference, 'code');
    if (isV1 && user?.type === 'BinaryExpression' && takesOtherFailures(analysis, user, reads)) {
      if (canWiden(flow, user)) {
        replaceTest(edit, user, functionNamed('isHttpError', user));
        for (const read of reads) asked.add(read);
        continue;
      }
      const obstacle =
        'A 403 for want of scope and an unexpected content type were a StreamableHTTPError too. They are now an InsufficientScopeError and a plain SdkError.';
      edit.mark(STRICTER_CLIENT, user, obstacle, 'http');
    }
    for (const read of reads) {
      const { numbers } = usesOfCode(flow, read);
      // -1 stood for an unexpected content type, which is no longer an HTTP error.
      if ((isV1 || numbers.length > 0) && !numbers.includes(-1)) renamed.add(read);
    }
  }
  for (const read of numericReadsIn(analysis, edit.file)) {
    const isOnlyStatus = read.numbers.every(number => number >= -1);
    if (!renamed.has(read.node) && isOnlyStatus && isStatusRead(analysis, read) && canAskForStatus(read))
      asked.add(read.node);
  }
  for (const read of [...asked].filter(isMember).sort((a, b) => startOf(a) - startOf(b))) {
    edit.replace(read, `${functionNamed('httpStatusOf', read)}(${edit.file.textOf(withoutShapeCast(read.object))})`);
  }
  for (const read of renamed) if (!asked.has(read)) renameRead(edit, read, 'status');
}

/** A cast to a named type stays, as it may be that name's only use. */
function withoutShapeCast(node: Node): Node {
  if (node.type === 'ParenthesizedExpression') return withoutShapeCast(node.expression);
  return node.type === 'TSAsExpression' && node.typeAnnotation.type !== 'TSTypeReference' ? node.expression : node;
}

/** Whether the test matters for a 403 or for an unexpected content type, which v2 may report with another class. */
function takesOtherFailures(analysis: Analysis, test: t.BinaryExpression, reads: Node[]): boolean {
  const { flow } = analysis;
  if (isInTest(analysis, test)) return false;
  if (kindRequiredWith(flow, unwrap(test.left), test) !== 'wire') return true;
  return reads.some(read => usesOfCode(flow, read).numbers.some(number => number === 403 || number === -1));
}

/** Whether the code behind the test can do with any error, once its reads of `code` ask for the status. */
function canWiden(flow: Flow, test: t.BinaryExpression): boolean {
  // A type guard of the project's own would go on promising the narrow class.
  const promised = enclosingFunction(test)?.returnType;
  if (promised?.type === 'TSTypeAnnotation' && promised.typeAnnotation.type === 'TSTypePredicate') return false;
  return usesOf(unwrap(test.left), guardedBy(test)).every(
    use =>
      memberOn(use) !== undefined ||
      userOf(use)?.type === 'ThrowStatement' ||
      (isOnlyLogged(flow, use) && !readOf(use, 'code')),
  );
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
