// Uses of error codes that no longer mean what they did.
import { fact, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import {
  annotationOf,
  closest,
  comparedWith,
  enclosingFunction,
  isMember,
  keyOf,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import { LOCAL_CODES, matchedAgainst, numberOf } from './codes';
import { guardedBy, guardsIn, isCodeRead, isSame, readsOfKey } from './guards';
import { localCodesIn } from './local-codes';
import { mayComeFromRequest } from './origins';
import { ERROR_CLASS } from './rules';

const todo = (node: Node, obstacle: string): Observation => observe(ERROR_CLASS, node, obstacle);

export function unsettledCodes(analysis: Analysis, file: SourceFile): Observation[] {
  const { flow } = analysis;
  const destructured = file
    .find('ObjectPattern')
    .filter(pattern => flow.sdkName(pattern) === 'ProtocolErrorCode')
    .flatMap(({ properties }) => properties.filter(property => LOCAL_CODES.has(keyOf(property) ?? '')));
  return [...localCodesIn(analysis, file), ...destructured].flatMap(code => {
    const name = keyOf(code) ?? '';
    if (flow.sdkName(code)?.startsWith('Protocol')) {
      return [
        todo(
          code,
          `${name} is now the string SdkErrorCode.${name} on a caught error, and ${LOCAL_CODES.get(name)} only in a reply.`,
        ),
      ];
    }
    return meetsNumericType(code)
      ? [todo(code, `SdkErrorCode.${name} is a string, and the type that it meets here is numeric.`)]
      : [];
  });
}

/** The types that are written for what a code is compared with, or for the collection that it is in. */
function typesAround(code: Node): (Node | null | undefined)[] {
  const other = comparedWith(code);
  if (other) {
    const subject = isCodeRead(other) ? other.object : other;
    const inner = subject.type === 'ParenthesizedExpression' ? subject.expression : subject;
    return [
      inner.type === 'TSAsExpression' ? inner.typeAnnotation : annotationOf(bindingOf(inner)?.identifier ?? inner),
    ];
  }
  const collection = closest(code, node => node.type === 'ArrayExpression' || node.type === 'ObjectExpression');
  const user = collection && userOf(collection);
  const declarator = user?.type === 'NewExpression' ? userOf(user) : user;
  return [
    user?.type === 'NewExpression' ? user.typeParameters : undefined,
    declarator?.type === 'VariableDeclarator' ? annotationOf(declarator.id) : undefined,
  ];
}

function meetsNumericType(code: Node): boolean {
  const types = typesAround(code).flatMap(type => (type ? [textOf(type)] : []));
  return types.some(type => /\b(number|Protocol\w+)\b/.test(type) && !/Sdk|string \||\| string/.test(type));
}

/** `error.code === -32001` and `error.code === 404`, which no longer match what the client throws. */
export function codesByNumber(analysis: Analysis, file: SourceFile): Observation[] {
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
      return [
        todo(read, 'An unexpected content type is now an SdkError with the code ClientHttpUnexpectedContent, not -1.'),
      ];
    }

    const [name, number] = [...LOCAL_CODES].find(([, code]) => numbers.includes(code)) ?? [];
    const isStatus =
      numbers.some(code => code >= 400 && code < 600) && readsOfKey(error, 'status', [scope]).length === 0;
    const isLocal = name !== undefined && !textOf(scope).includes(`SdkErrorCode.${name}`);
    const isHttpClient = tested.includes('SdkHttpError') || usesHttpClient(analysis);
    if (!(isLocal || (isStatus && isHttpClient)) || !mayComeFromRequest(analysis, error)) return [];
    return isLocal
      ? [todo(read, `What the SDK threw with the code ${number} now has the code SdkErrorCode.${name}.`)]
      : [todo(read, 'The Streamable HTTP transport now puts the HTTP status in `status`, and a string in `code`.')];
  });
}

const usesHttpClient = fact(({ files }) => files.some(({ text }) => text.includes('StreamableHTTPClientTransport')));
