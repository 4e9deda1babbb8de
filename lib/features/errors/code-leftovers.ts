// Uses of error codes that no longer mean what they did.
import type { Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { annotationOf, closest, comparedWith, enclosingFunction, keyOf, userOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import { LOCAL_CODES } from './codes';
import { guardsIn, isCodeRead, isSame } from './guards';
import { isStatusRead, numericReadsIn } from './http-status';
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

/** `error.code === -32001` and `error.code >= 400`, which no longer match what the client throws. */
export function codesByNumber(analysis: Analysis, file: SourceFile): Observation[] {
  const guards = guardsIn(analysis.flow, file);
  return numericReadsIn(analysis, file).flatMap((read): Observation[] => {
    const { node, error, numbers } = read;
    const isHttpError = guards.some(({ name, subject }) => name === 'SdkHttpError' && isSame(subject, error));
    if (numbers.includes(-1) && isHttpError) {
      return [
        todo(node, 'An unexpected content type is now an SdkError with the code ClientHttpUnexpectedContent, not -1.'),
      ];
    }
    const [name, number] = [...LOCAL_CODES].find(([, code]) => numbers.includes(code)) ?? [];
    const isLocal =
      name !== undefined && !textOf(enclosingFunction(node) ?? file.program).includes(`SdkErrorCode.${name}`);
    if (isLocal && mayComeFromRequest(analysis, error)) {
      return [todo(node, `What the SDK threw with the code ${number} now has the code SdkErrorCode.${name}.`)];
    }
    return isStatusRead(analysis, read)
      ? [todo(node, 'The Streamable HTTP transport now puts the HTTP status in `status`, and a string in `code`.')]
      : [];
  });
}
