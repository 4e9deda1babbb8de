// Errors that v1's client let through as they were, and that v2 wraps or has renamed a field of.
import { words } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import {
  comparedWith,
  enclosingFunction,
  isCall,
  isMember,
  keyOf,
  literalText,
  propertyNamed,
  unwrap,
  type Node,
} from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fileOf, textOf, type SourceFile } from '../../source/source-file';
import { usesIn } from '../context';
import { matchedAgainst } from './codes';
import { isOAuthClass, isOAuthCode, oauthSideOf } from './oauth-errors';
import { mayComeFromRequest, requestsBehind } from './origins';
import { ERROR_CLASS } from './rules';

/** A test of an error's class or name. */
interface KindTest {
  node: Node;
  error: Node;
  kind: string;
}

function kindTestsIn(file: SourceFile): KindTest[] {
  const byClass = file
    .find('BinaryExpression')
    .filter(({ operator }) => operator === 'instanceof')
    .map(node => ({ node, error: unwrap(node.left), kind: textOf(node.right).replace(/^.*[.$]/, '') }));
  const byName = file.membersNamed('name').flatMap(node => {
    const owner = unwrap(node.object);
    const error = isMember(owner) && keyOf(owner) === 'constructor' ? unwrap(owner.object) : owner;
    return matchedAgainst(node).map(name => ({ node, error, kind: literalText(name) ?? '' }));
  });
  return [...byClass, ...byName];
}

const scopeOf = (node: Node): string => textOf(enclosingFunction(node) ?? fileOf(node).program);

function mayTakeSignal({ flow }: Analysis, request: Node): boolean {
  const options = isCall(request) ? request.arguments.slice(keyOf(request.callee) === 'ping' ? 0 : 1) : [];
  return options.some(argument => {
    const literal = definitionOf(argument);
    if (literal.type !== 'ObjectExpression')
      return !/Schema$|^undefined$/.test(flow.sdkName(argument) ?? textOf(argument));
    return propertyNamed(literal, 'signal') || literal.properties.some(({ type }) => type === 'SpreadElement');
  });
}

/** `auth` and its kin are no requests of a client, and fail in the same ways. */
const mayBeOfLogin = (analysis: Analysis, error: Node): boolean =>
  requestsBehind(analysis, error).length > 0 || (logsIn(analysis) && mayComeFromRequest(analysis, error));

const logsIn = fact(({ files }) =>
  files.some(({ text }) => /\bauthProvider\b|OAuthClientProvider|\bauth\(/.test(text)),
);

function changedKind(analysis: Analysis, { node, error, kind }: KindTest): Observation[] {
  if (/^(AbortError|TimeoutError|DOMException)$/.test(kind) && !/\.aborted\b|throwIfAborted/.test(scopeOf(node))) {
    const obstacle =
      'A request whose signal was aborted beforehand now fails as a timeout, and not with the reason of the signal.';
    const isAffected = requestsBehind(analysis, error).some(request => mayTakeSignal(analysis, request));
    return isAffected ? [observe(ERROR_CLASS, node, obstacle, 'abort')] : [];
  }
  if (kind === 'ZodError' && !scopeOf(node).includes('.InvalidResult') && requestsBehind(analysis, error).length > 0) {
    return [observe(ERROR_CLASS, node, 'A result that fails its schema is no longer a ZodError.', 'result')];
  }
  const isOAuthName = isMember(node) && isOAuthClass(kind) && oauthSideOf(analysis, fileOf(node)) !== 'server';
  return isOAuthName && mayBeOfLogin(analysis, error)
    ? [observe(ERROR_CLASS, node, `The v2 client has no error named ${kind}.`, 'oauth')]
    : [];
}

/** Reads that an `instanceof` vouches for have been renamed by now. */
function oldOAuthFields(analysis: Analysis, file: SourceFile): Observation[] {
  const side = oauthSideOf(analysis, file);
  const isOAuthField = (node: Node, error: Node): boolean => {
    const codes = matchedAgainst(node).flatMap(value => literalText(value) ?? []);
    if (codes.length > 0 || comparedWith(node)) return codes.some(isOAuthCode) && mayBeOfLogin(analysis, error);
    return (
      side === 'client' &&
      /authProvider|client\/auth|OAuth/.test(file.text) &&
      requestsBehind(analysis, error).length > 0
    );
  };
  return (side === 'server' ? [] : usesIn(analysis.flow, file, words('errorCode')))
    .filter(
      ({ node, subject, values }) =>
        subject && values.every(({ kind }) => kind !== 'instance') && isOAuthField(node, unwrap(subject)),
    )
    .map(({ node }) =>
      observe(ERROR_CLASS, node, "The errorCode of the client's OAuthError is now its code.", 'oauth'),
    );
}

export const errorsThrownOtherwise = (analysis: Analysis, file: SourceFile): Observation[] => [
  ...kindTestsIn(file).flatMap(test => changedKind(analysis, test)),
  ...(file.text.includes('errorCode') ? oldOAuthFields(analysis, file) : []),
];
