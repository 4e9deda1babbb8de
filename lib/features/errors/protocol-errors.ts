// Code that names McpError, and with it meant timeouts and closed connections too.
import type { Analysis } from '../../mcp/analysis';
import { sdkModuleOf, sdkReferencesIn } from '../../mcp/sdk-references';
import { childHolding, enclosingFunction, isCall, isMember, parentOf, type Node } from '../../source/ast';
import { printBlock } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';
import { LOCAL_CODES, kindOfCode, kindRequiredWith, matchedAgainst } from './codes';
import { guardedBy, guardsIn, isSame, readsOfKey, replaceTest, type Guard } from './guards';
import { mayComeFromRequest } from './origins';

export function splitProtocolErrors(edit: FileEdit, analysis: Analysis): void {
  const { flow } = analysis;
  const guards = guardsIn(flow, edit.file);
  const local = guards.filter(({ name }) => name === 'SdkError');
  const widened: Guard[] = [];
  const narrowed: Guard[] = [];
  for (const guard of guards.filter(({ name }) => name === 'ProtocolError')) {
    const required = kindRequiredWith(flow, guard.subject, guard.node);
    const isHandled = local.some(
      ({ node, subject }) =>
        enclosingFunction(node) === enclosingFunction(guard.node) && isSame(subject, guard.subject),
    );
    if (required === 'local') narrowed.push(guard);
    else if (!required && !isHandled && meansBothKinds(analysis, guard)) widened.push(guard);
  }
  for (const { node } of narrowed) edit.replace(node.right, edit.sdk('SdkError'));
  if (widened[0]) widenGuards(edit, widened, widened[0].node);
  followInTypesAndAssertions(edit, analysis, { widened, guards });
}

function meansBothKinds(analysis: Analysis, { node, subject }: Guard): boolean {
  const { flow } = analysis;
  const codes = readsOfKey(subject, 'code', guardedBy(node)).flatMap(matchedAgainst);
  if (codes.some(code => kindOfCode(flow, code) === 'local')) return true;
  // Whoever wrote ProtocolError may have meant just that.
  return sdkModuleOf(flow, node.right)?.isV1 === true && mayComeFromRequest(analysis, subject);
}

/** `instanceof SdkError` would take HTTP errors too, and so take them from a later branch. */
function widenGuards(edit: FileEdit, guards: Guard[], first: Node): void {
  const { file, style } = edit;
  const name = edit.freeName('isMcpError', 'isMcpRequestError');
  for (const { node } of guards) replaceTest(edit, node, name);

  const [protocolError, sdkError, codes] = ['ProtocolError', 'SdkError', 'SdkErrorCode'].map(each => edit.sdk(each));
  const signature = file.isTypeScript ? `(error: unknown): error is ${protocolError} | ${sdkError}` : '(error)';
  const isLocal = [...LOCAL_CODES.keys()].map(code => `error.code === ${codes}.${code}`).join(' || ');
  const body = [
    `if (error instanceof ${sdkError}) ${printBlock([`return ${isLocal}${style.semicolon}`], style.indent, style)}`,
    `return error instanceof ${protocolError}${style.semicolon}`,
  ];
  const comment = '/** An error reply, a closed connection or a timeout. */';
  const statement = childHolding(file.program, first) ?? first;
  edit.insertAbove(statement, `${comment}\nfunction ${name}${signature} ${printBlock(body, '', style)}\n`);
}

/** In a function that deals with local codes, `error as McpError` and `toBeInstanceOf(McpError)` have to follow. */
function followInTypesAndAssertions(
  edit: FileEdit,
  { flow }: Analysis,
  { widened, guards }: Record<'widened' | 'guards', Guard[]>,
): void {
  const codes = sdkReferencesIn(flow, edit.file, /^(Protocol|Sdk)ErrorCode\./).filter(
    code => isMember(code) && parentOf(code)?.type !== 'NewExpression',
  );
  const scopesWith = (kind: string): Set<Node | undefined> =>
    new Set(codes.filter(code => kindOfCode(flow, code) === kind).map(enclosingFunction));
  const [withLocal, withWire] = [scopesWith('local'), scopesWith('wire')];
  const guarded = new Set(guards.map(({ node }) => enclosingFunction(node)));
  const withWidened = new Set(widened.map(({ node }) => enclosingFunction(node)));

  for (const reference of sdkReferencesIn(flow, edit.file, /^ProtocolError$/)) {
    const [scope, parent] = [enclosingFunction(reference), parentOf(reference)];
    if (parent?.type === 'TSTypeReference') {
      const needsBoth = withWidened.has(scope) || (withLocal.has(scope) && !guarded.has(scope));
      const holder = parentOf(parent);
      const isPlain = holder?.type === 'TSAsExpression' || holder?.type === 'TSTypeAnnotation';
      if (needsBoth && isPlain) edit.wrap(parent, '', ` | ${edit.sdk('SdkError', 'type')}`);
    } else if (isCall(parent) && parent.callee !== reference && withLocal.has(scope) && !withWire.has(scope)) {
      edit.replace(reference, edit.sdk('SdkError'));
    }
  }
}
