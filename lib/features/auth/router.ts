// v2's auth router tells clients that callbacks carry `iss`. It adds one only where `authorize` itself redirects.
import type * as t from '@babel/types';
import { closure } from '../../collections';
import { Unknown } from '../../flow/unknown';
import type { Value } from '../../flow/values';
import { fact, inSamePackage, runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import { observe, type Observation } from '../../rules/observation';
import {
  calledMember,
  keyOf,
  literalText,
  methodCallOn,
  methodName,
  parametersOf,
  propertyNamed,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { textOf, type SourceFile } from '../../source/source-file';
import { AUTH_CHECK } from './rules';

const PROMISE = 'authorizationResponseIssParameterSupported';

/** The places that add `iss` to a URL, or that say for themselves whether there is one. */
const issDecisions = fact(analysis =>
  runtimeFiles(analysis).flatMap((file): Node[] => [
    ...file.find('Identifier').filter(({ name }) => name === PROMISE),
    ...file.methodCallsNamed(/^(set|append)$/).filter(call => literalText(call.arguments[0]) === 'iss'),
    ...file.find('TemplateElement', 'StringLiteral').filter(node => /[?&]iss=/.test(file.textOf(node))),
  ]),
);

/** The SDK's proxy promises nothing, and neither do its subclasses. */
function isProxy(flow: Flow, value: Value): boolean {
  const madeBy = (each: Value): Value[] => {
    if (each.kind === 'foreign' && each.node?.type === 'NewExpression') return flow.knownValuesOf(each.node.callee);
    return each.kind === 'instance' || each.kind === 'class' ? flow.knownValuesOf(each.node.superClass) : [];
  };
  return [...closure([value], madeBy)].some(each => sdkNameOf(each) === 'ProxyOAuthServerProvider');
}

/** Whether a URL is the client's `redirectUri`, with at most a query added. */
function isCallbackUrl(node: Node): boolean {
  const url = definitionOf(node);
  if (url.type === 'NewExpression') return url.arguments.length === 1 && isCallbackUrl(url.arguments[0]!);
  if (url.type === 'TemplateLiteral')
    return url.quasis[0]?.value.raw === '' && isCallbackUrl(url.expressions[0] ?? url.quasis[0]);
  if (url.type === 'BinaryExpression') return isCallbackUrl(url.left);
  if (methodName(url) === 'toString') return isCallbackUrl(calledMember(url)!.object);
  if (url.type === 'MemberExpression' && keyOf(url) === 'href') return isCallbackUrl(url.object);
  return /(^|\.)redirectUri$/.test(textOf(url));
}

function redirectsAtOnce(authorize: t.Function): boolean {
  const uses = bindingOf(parametersOf(authorize)[2])?.references ?? [];
  const targets = uses.map(response => methodCallOn(response, 'redirect')?.arguments.at(-1));
  return targets.every(target => target !== undefined && isCallbackUrl(target));
}

function sendsIss(flow: Flow, options: Node): boolean {
  const provider = propertyNamed(definitionOf(options), 'provider')?.value;
  const known = flow.propertyOf(flow.knownValuesOf(options), 'provider');
  if (known.length > 0 && known.every(value => isProxy(flow, value))) return true;
  const values = provider && flow.valuesAt(provider, 'authorize');
  if (!values || values instanceof Unknown) return false;
  const functions = values.flatMap(value => (value.kind === 'function' ? [value.node] : []));
  return functions.length > 0 && functions.every(redirectsAtOnce);
}

export function brokenIssPromises(analysis: Analysis, file: SourceFile): Observation[] {
  const { flow, project } = analysis;
  if (project.isTest(file.path) || !/mcpAuthRouter|createOAuthMetadata/.test(file.text)) return [];
  const obstacle =
    'This now promises `iss` in every callback, but adds it only if authorize redirects there at once. Clients refuse a callback without it.';
  return file.calls
    .filter(call => /^(mcpAuthRouter|createOAuthMetadata)$/.test(flow.sdkName(call.callee) ?? ''))
    .filter(call => !issDecisions(analysis).some(node => inSamePackage(analysis, node, call)))
    .filter(({ arguments: [options] }) => options && !sendsIss(flow, options))
    .map(call => observe(AUTH_CHECK, call, obstacle, 'router'));
}
