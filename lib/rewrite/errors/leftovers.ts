// What the passes of the errors transform could not settle.
import { fact, type Analysis } from '../../analysis/analysis';
import { LOCAL_CODES, kindOfCode, matchedAgainst, numberOf } from '../../analysis/errors/codes';
import { guardedBy, guardsIn, isCodeRead, isSame, readOf, readsOfKey, usesOf } from '../../analysis/errors/guards';
import { mayComeFromRequest } from '../../analysis/errors/origins';
import type { Flow } from '../../analysis/flow/flow';
import { isOnlyLogged } from '../../analysis/logging';
import { sdkReferencesIn } from '../../analysis/sdk-references';
import { observe, type Observation } from '../../rules/observation';
import { annotationOf, closest, comparedWith, descendantsOf, enclosingFunction, isCall } from '../../source/ast';
import { isClass, isMember, keyOf, parametersOf, parentOf, unwrap, userOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import { localCodesIn } from './local-codes';
import { oauthSideOf, serverOAuthErrorsIn } from './oauth-errors';

const todo = (node: Node, obstacle: string): Observation => observe('error-class', node, obstacle);

export function errorLeftoversIn(analysis: Analysis, file: SourceFile): Observation[] {
  const finders = [unsettledCodes, codesByNumber, widenedErrors, errorsByName, oldSubclasses, serverOAuthErrors];
  return finders.flatMap(find => find(analysis, file));
}

function unsettledCodes(analysis: Analysis, file: SourceFile): Observation[] {
  const { flow } = analysis;
  const destructured = file
    .find('ObjectPattern')
    .filter(pattern => flow.sdkName(pattern) === 'ProtocolErrorCode')
    .flatMap(({ properties }) => properties.filter(property => LOCAL_CODES.has(keyOf(property) ?? '')));
  return [...localCodesIn(analysis, file), ...destructured].flatMap(code => {
    const name = keyOf(code) ?? '';
    if (flow.sdkName(code)?.startsWith('Protocol')) {
      return [todo(code, `${name} is now the string SdkErrorCode.${name} on a caught error, and ${LOCAL_CODES.get(name)} only in a reply.`)];
    }
    return meetsNumericType(code) ? [todo(code, `SdkErrorCode.${name} is a string, and the type that it meets here is numeric.`)] : [];
  });
}

function meetsNumericType(code: Node): boolean {
  const other = comparedWith(code);
  const declarator = closest(code, node => node.type === 'VariableDeclarator');
  const list = parentOf(code)?.type === 'ArrayExpression' || parentOf(code)?.type === 'ObjectProperty';
  const set = list ? userOf(parentOf(code) ?? code) : undefined;
  const subject = isCodeRead(other) ? other.object : other;
  const types = [
    subject && annotationOf(bindingOf(subject)?.identifier ?? subject),
    subject?.type === 'ParenthesizedExpression' && subject.expression.type === 'TSAsExpression' ? subject.expression.typeAnnotation : undefined,
    list && declarator ? annotationOf(declarator.id) : undefined,
    set?.type === 'NewExpression' ? set.typeParameters : undefined,
  ];
  return types.some(type => type && /\b(number|Protocol\w+)\b/.test(textOf(type)) && !/Sdk|string(?!>)/.test(textOf(type)));
}

/** `error.code === -32001` and `error.code === 404`, which no longer match what the client throws. */
function codesByNumber(analysis: Analysis, file: SourceFile): Observation[] {
  const { flow } = analysis;
  const guards = guardsIn(flow, file);
  const onSseErrors = guards
    .filter(({ name }) => name === 'SseError')
    .flatMap(({ node, subject }) => readsOfKey(subject, 'code', guardedBy(node)));

  return file.members.filter(isCodeRead).flatMap((read): Observation[] => {
    const numbers = matchedAgainst(read).flatMap(value => numberOf(value) ?? []);
    const error = unwrap(read.object);
    if (numbers.length === 0 || isMember(error) || onSseErrors.includes(read)) return [];
    const scope = enclosingFunction(read) ?? file.program;
    const tested = guards.filter(({ subject }) => isSame(subject, error)).map(({ name }) => name);
    if (numbers.includes(-1) && tested.includes('SdkHttpError')) {
      return [todo(read, 'An unexpected content type is now an SdkError with the code ClientHttpUnexpectedContent, not -1.')];
    }

    const [name, number] = [...LOCAL_CODES].find(([, code]) => numbers.includes(code)) ?? [];
    const isStatus = numbers.some(code => code >= 400 && code < 600) && readsOfKey(error, 'status', [scope]).length === 0;
    const isLocal = name !== undefined && !textOf(scope).includes(`SdkErrorCode.${name}`);
    const isHttpClient = tested.includes('SdkHttpError') || usesHttpClient(analysis);
    if (!(isLocal || (isStatus && isHttpClient)) || !mayComeFromRequest(analysis, error)) return [];
    return isLocal
      ? [todo(read, `What the SDK threw with the code ${number} now has the code SdkErrorCode.${name}.`)]
      : [todo(read, 'The Streamable HTTP transport now puts the HTTP status in `status`, and a string in `code`.')];
  });
}

const usesHttpClient = fact(({ files }) => files.some(({ text }) => text.includes('StreamableHTTPClientTransport')));

/** Whether a function tests its parameter for both classes, as the `isMcpError` that the passes write does. */
function takesBothKinds(flow: Flow, fn: Node): boolean {
  const tested = descendantsOf(fn).map(node => (node.type === 'BinaryExpression' ? flow.sdkName(node.right) : undefined));
  return tested.includes('SdkError') && tested.includes('ProtocolError');
}

/** Behind such a test the code may be a string, and the error may be an SdkError. */
function widenedErrors({ flow }: Analysis, file: SourceFile): Observation[] {
  const tests = file
    .find('FunctionDeclaration')
    .filter(fn => file.text.includes('SdkError') && fn.params.length === 1 && takesBothKinds(flow, fn))
    .flatMap(fn => flow.callersOf(fn).filter(isCall));
  const uses = tests.flatMap(test => (test.arguments[0] ? usesOf(unwrap(test.arguments[0]), guardedBy(test)) : []));
  return uses.flatMap((use): Observation[] => {
    const read = readOf(use, 'code');
    if (read && !isHarmlessCodeUse(flow, read)) {
      return [todo(read, 'This code is a string after a timeout or a closed connection, where v1 had -32001 or -32000.')];
    }
    return isPassedAsProtocolError(flow, use) ? [todo(use, 'This may be an SdkError, and the function takes only a ProtocolError.')] : [];
  });
}

function isHarmlessCodeUse(flow: Flow, read: Node): boolean {
  const matched = matchedAgainst(read);
  if (matched.length > 0) return matched.every(code => kindOfCode(flow, code) !== undefined);
  return userOf(read)?.type === 'TemplateLiteral' || isOnlyLogged(flow, read);
}

function isPassedAsProtocolError(flow: Flow, error: Node): boolean {
  const call = parentOf(error);
  if (!isCall(call)) return false;
  const position = call.arguments.findIndex(argument => argument === error);
  return flow.calleesOf(call).some(fn => {
    const type = annotationOf(parametersOf(fn)[position] ?? fn.body);
    return type?.type === 'TSTypeReference' && flow.sdkName(type.typeName) === 'ProtocolError';
  });
}

function errorsByName(_analysis: Analysis, file: SourceFile): Observation[] {
  const isOwnName = (name: string): boolean =>
    file.bindingsNamed(name).some(({ declaration }) => isClass(declaration));
  return file.find('StringLiteral').flatMap(node => {
    const isMatched = comparedWith(node) !== undefined || /^(ArrayExpression|CallExpression)$/.test(userOf(node)?.type ?? '');
    if (!/^(McpError|StreamableHTTPError)$/.test(node.value) || !isMatched || isOwnName(node.value)) return [];
    const scope = textOf(enclosingFunction(node) ?? file.program);
    const isUpdated = /['"](ProtocolError|SdkHttpError)['"]/.test(scope) || /^(describe|it|test)\(/.test(textOf(userOf(node) ?? node));
    return isUpdated ? [] : [todo(node, `No error of v2 has the name ${node.value}.`)];
  });
}

function oldSubclasses({ flow }: Analysis, file: SourceFile): Observation[] {
  return sdkReferencesIn(flow, file, /^SdkHttpError$/).flatMap(reference => {
    const subclass = userOf(reference);
    const calls = isClass(subclass) ? descendantsOf(subclass).filter(isCall) : [];
    return calls
      .filter(call => call.callee.type === 'Super' && call.arguments.length < 3)
      .map(call => todo(call, 'SdkHttpError takes an SdkErrorCode, a message and { status }.'));
  });
}

function serverOAuthErrors(analysis: Analysis, file: SourceFile): Observation[] {
  const references = serverOAuthErrorsIn(analysis, file);
  const side = references.length > 0 ? oauthSideOf(analysis, file) : 'server';
  return references
    .filter(node => side === 'client' || (side === 'unclear' && userOf(node)?.type === 'BinaryExpression'))
    .map(node =>
      observe('error-class', node, 'The v2 client throws an OAuthError of its own, which is no instance of this class.', 'oauth'),
    );
}
