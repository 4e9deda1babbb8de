// `ErrorCode.RequestTimeout` and `.ConnectionClosed`, which v2 has only as strings in SdkErrorCode.
import { isInTest, type Analysis } from '../../mcp/analysis';
import { isInAssertion } from '../../mcp/assertions';
import { sdkReferencesIn } from '../../mcp/sdk-references';
import {
  ancestorsOf,
  comparedWith,
  isCall,
  isMember,
  keyOf,
  parentOf,
  propertyNamed,
  unwrap,
  userOf,
  wrapped,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf, type SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { LOCAL_CODES } from './codes';
import { isCodeRead } from './guards';
import { goesIntoReply } from './origins';

/** `matched` against a caught error, `thrown` at code in this process, or `sent` to the other side. */
type Use = 'matched' | 'thrown' | 'sent';

export function localCodesIn({ flow }: Analysis, file: SourceFile): Member[] {
  return sdkReferencesIn(flow, file, /^(Protocol|Sdk)ErrorCode\.(RequestTimeout|ConnectionClosed)$/).filter(isMember);
}

export function splitLocalCodes(edit: FileEdit, analysis: Analysis): void {
  const { flow } = analysis;
  for (const code of localCodesIn(analysis, edit.file)) {
    const name = keyOf(code) ?? '';
    const use = useOf(analysis, code);
    const isMoved = flow.sdkName(code.object) === 'SdkErrorCode';
    const error = errorMadeWith(analysis, code);
    if (use === undefined || (isMoved && !error)) continue;
    if (use === 'sent') {
      edit.replace(code, `${LOCAL_CODES.get(name)} /* ${name} */`);
      continue;
    }
    if (!isMoved) edit.replace(code.object, edit.sdk('SdkErrorCode'));
    if (error) edit.replace(error, edit.sdk('SdkError'));
  }

  for (const type of edit.file.find('TSQualifiedName')) {
    const isLocal = LOCAL_CODES.has(type.right.name) && flow.sdkName(type.left) === 'ProtocolErrorCode';
    if (isLocal) edit.replace(type.left, edit.sdk('SdkErrorCode', 'type'));
  }
}

/** The class in `new McpError(code, ...)`. */
function errorMadeWith({ flow }: Analysis, code: Node): Node | undefined {
  const user = userOf(code);
  const isFirst = user?.type === 'NewExpression' && user.arguments[0] === wrapped(code);
  return isFirst && flow.sdkName(user.callee) === 'ProtocolError' ? user.callee : undefined;
}

function useOf(analysis: Analysis, code: Node): Use | undefined {
  const user = userOf(code);
  if (errorMadeWith(analysis, code)) return goesIntoReply(analysis, code) ? 'sent' : 'thrown';
  const other = comparedWith(code);
  if (other) return isCodeOfReply(other) ? undefined : 'matched';
  if (user?.type === 'ArrayExpression' || (isInAssertion(code) && !isInErrorReply(code))) return 'matched';
  if (user?.type === 'ObjectProperty' && user.key === code) return 'matched';
  if (user?.type === 'VariableDeclarator') {
    const references = bindingOf(user.id)?.references ?? [];
    const uses = new Set(references.map(use => (errorMadeWith(analysis, use) ? 'sent' : useOf(analysis, use))));
    return uses.size === 1 ? [...uses][0] : undefined;
  }
  const isServerCode =
    analysis.project.surroundingsOf(fileOf(code).path).side === 'server' && !isInTest(analysis, code);
  return isInReply(code) || isInErrorReply(code) || isServerCode ? 'sent' : undefined;
}

/** `message.error.code` may be a reply as it came, or an error that was put there. */
function isCodeOfReply(node: Node): boolean {
  const error = isCodeRead(node) ? unwrap(node.object) : undefined;
  return isMember(error) && keyOf(error) === 'error';
}

function isInReply(code: Node): boolean {
  const user = userOf(code);
  if (isCall(user)) return user.callee.type === 'Super';
  return user?.type === 'ObjectProperty' && keyOf(user) === 'code' && !!propertyNamed(parentOf(user), 'message');
}

/** `{ error: { code } }` */
const isInErrorReply = (code: Node): boolean =>
  ancestorsOf(code).some(node => node.type === 'ObjectProperty' && keyOf(node) === 'error');
