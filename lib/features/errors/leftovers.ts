// What the errors transform could not settle.
import type { Analysis } from '../../mcp/analysis';
import { sdkReferencesIn } from '../../mcp/sdk-references';
import { observe, type Observation } from '../../rules/observation';
import { comparedWith, descendantsOf, enclosingFunction, isCall, isClass, userOf } from '../../source/ast';
import { textOf, type SourceFile } from '../../source/source-file';
import { codesByNumber, unsettledCodes } from './code-leftovers';
import { oauthSideOf, serverOAuthErrorsIn } from './oauth-errors';
import { ERROR_CLASS } from './rules';
import { errorsThrownOtherwise } from './thrown-otherwise';
import { widenedErrors } from './widened-errors';

export function errorLeftoversIn(analysis: Analysis, file: SourceFile): Observation[] {
  const finders = [
    unsettledCodes,
    codesByNumber,
    widenedErrors,
    errorsByName,
    errorsThrownOtherwise,
    oldSubclasses,
    serverOAuthErrors,
  ];
  return finders.flatMap(find => find(analysis, file));
}

function errorsByName(_analysis: Analysis, file: SourceFile): Observation[] {
  const isOwnName = (name: string): boolean => file.bindingsNamed(name).some(({ declaration }) => isClass(declaration));
  const names = file
    .find('StringLiteral')
    .filter(({ value }) => value === 'McpError' || value === 'StreamableHTTPError');
  return names.flatMap(node => {
    const isMatched =
      comparedWith(node) !== undefined || /^(ArrayExpression|CallExpression)$/.test(userOf(node)?.type ?? '');
    if (!isMatched || isOwnName(node.value)) return [];
    const scope = textOf(enclosingFunction(node) ?? file.program);
    const isUpdated =
      /['"](ProtocolError|SdkHttpError)['"]/.test(scope) || /^(describe|it|test)\(/.test(textOf(userOf(node) ?? node));
    return isUpdated ? [] : [observe(ERROR_CLASS, node, `No error of v2 has the name ${node.value}.`)];
  });
}

function oldSubclasses({ flow }: Analysis, file: SourceFile): Observation[] {
  return sdkReferencesIn(flow, file, /^SdkHttpError$/).flatMap(reference => {
    const subclass = userOf(reference);
    const calls = isClass(subclass) ? descendantsOf(subclass).filter(isCall) : [];
    return calls
      .filter(call => call.callee.type === 'Super' && call.arguments.length < 3)
      .map(call => observe(ERROR_CLASS, call, 'SdkHttpError takes an SdkErrorCode, a message and { status }.'));
  });
}

function serverOAuthErrors(analysis: Analysis, file: SourceFile): Observation[] {
  const references = serverOAuthErrorsIn(analysis, file);
  const side = references.length > 0 ? oauthSideOf(analysis, file) : 'server';
  return references
    .filter(node => side === 'client' || (side === 'unclear' && userOf(node)?.type === 'BinaryExpression'))
    .map(node =>
      observe(
        ERROR_CLASS,
        node,
        'The v2 client throws an OAuthError of its own, which is no instance of this class.',
        'oauth',
      ),
    );
}
