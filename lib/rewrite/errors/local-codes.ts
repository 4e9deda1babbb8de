// `ErrorCode.RequestTimeout` and `.ConnectionClosed`, which v2 has only as strings in SdkErrorCode.
import { fact, isInTest, type Analysis } from '../../analysis/analysis';
import { LOCAL_CODES } from '../../analysis/errors/codes';
import { isCodeRead } from '../../analysis/errors/guards';
import { reachOf, runsIn } from '../../analysis/reach';
import { sdkReferencesIn } from '../../analysis/sdk-references';
import type { FileEdit } from '../../engine/file-edit';
import { comparedWith, isCall, isMember, keyOf, parentOf, propertyNamed, rootOf } from '../../source/ast';
import { unwrap, userOf, wrapped, type Member, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf, type SourceFile } from '../../source/source-file';

/** `matched` against a caught error, `thrown` at code in this process, or `sent` to the other side. */
type Use = 'matched' | 'thrown' | 'sent';

/** McpServer turns what a tool throws into a result. From any other handler the code goes into the reply. */
const repliesWithCode = fact(analysis => {
  const handlers = analysis.handlers.filter(({ kind }) => kind !== 'tool');
  return reachOf(analysis, handlers.flatMap(({ functions }) => functions));
});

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
  if (errorMadeWith(analysis, code)) return runsIn(repliesWithCode(analysis), code) ? 'sent' : 'thrown';
  const other = comparedWith(code);
  if (other) return isCodeOfReply(other) ? undefined : 'matched';
  if (user?.type === 'ArrayExpression' || isInAssertion(code)) return 'matched';
  if (user?.type === 'ObjectProperty' && user.key === code) return 'matched';
  if (user?.type === 'VariableDeclarator') {
    const references = bindingOf(user.id)?.references ?? [];
    const uses = new Set(references.map(use => (errorMadeWith(analysis, use) ? 'sent' : useOf(analysis, use))));
    return uses.size === 1 ? [...uses][0] : undefined;
  }
  const isServerCode = analysis.project.surroundingsOf(fileOf(code).path).side === 'server' && !isInTest(analysis, code);
  return isInReply(code) || isServerCode ? 'sent' : undefined;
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

function isInAssertion(node: Node): boolean {
  const user = userOf(node);
  if (user?.type === 'ObjectProperty') return keyOf(user) !== 'error' && isInAssertion(parentOf(user) ?? user);
  if (!isCall(user)) return false;
  let root = rootOf(user.callee);
  while (isCall(root)) root = rootOf(root.callee);
  return root.type === 'Identifier' && /^(expect|assert)/.test(root.name);
}
