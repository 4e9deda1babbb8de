// The conditions that route a request by its session or its HTTP method, and what they say of a 2026-07-28 request.
import { closure } from '../../collections';
import { isHolder, type Holder, type Value } from '../../flow/values';
import {
  calledMember,
  descendantsOf,
  endOf,
  isCall,
  isEquality,
  isMember,
  keyOf,
  literalText,
  methodName,
  returnedBy,
  rootOf,
  startOf,
  unwrap,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf, initializerOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import type { Analysis } from '../analysis';
import { perFlow, type Flow } from '../flow/flow';
import { isSdk } from '../flow/values';
import { bodyOf, calledBy } from '../reach';
import { httpSites, isUndefined } from './http-sites';
import { requestedIds, sessionHeaderReads } from './session-ids';

const VERB = /^(GET|POST|DELETE|OPTIONS|HEAD|PUT|PATCH)$/i;
const MAX_DEPTH = 12;

const isTransport = (value: Value): boolean => isSdk(value, 'httpTransport', 'sseTransport');
const isData = (value: Value): value is Holder =>
  value.kind === 'object' || value.kind === 'map' || value.kind === 'instance';

function hasField(flow: Flow, holder: Holder, isWanted: (field: Value) => boolean): boolean {
  const owners = closure([holder], owner => flow.basesOf(owner).filter(isHolder));
  return [...owners].some(owner => flow.hasField(owner, isWanted));
}

const keepsTransport = perFlow((flow, holder: Holder) => hasField(flow, holder, isTransport));
export const isSessionValue = (flow: Flow, value: Value): boolean =>
  isData(value) ? keepsTransport(flow, value) : isTransport(value);
const keepsSession = perFlow((flow, holder: Holder) => hasField(flow, holder, field => isSessionValue(flow, field)));

/** Whether the value is an HTTP transport, or has one at most two properties down. */
export const holdsTransport = (flow: Flow, value: Value): boolean =>
  isData(value) ? keepsSession(flow, value) : isTransport(value);

/** A transport, or the record that a session keeps it in. */
export const isSession = (flow: Flow, node: Node | undefined): boolean =>
  flow.knownValuesOf(node).some(value => isSessionValue(flow, value));

export const isVerb = (node: Node | null | undefined): boolean => VERB.test(literalText(node) ?? '');

/** `a && b` and `a || b` where either side may be unknown. */
function combine(operator: string, left?: boolean, right?: boolean): boolean | undefined {
  const decisive = operator !== '&&';
  if (left === decisive || right === decisive) return decisive;
  return left === undefined || right === undefined ? undefined : !decisive;
}

/** The truth of a condition, given that of its parts. It looks through constants and one-line predicates. */
export function truthOf(
  flow: Flow,
  test: Node,
  truthOfPart: (part: Node) => boolean | undefined,
  depth = 0,
): boolean | undefined {
  const node = unwrapAwait(test);
  const of = (part: Node): boolean | undefined => truthOf(flow, part, truthOfPart, depth + 1);
  const not = (truth?: boolean): boolean | undefined => (truth === undefined ? undefined : !truth);
  if (depth > MAX_DEPTH) return undefined;
  if (node.type === 'UnaryExpression' && node.operator === '!') return not(of(node.argument));
  if (node.type === 'LogicalExpression') return combine(node.operator, of(node.left), of(node.right));
  if (node.type === 'ConditionalExpression') {
    const [taken, yes, no] = [of(node.test), of(node.consequent), of(node.alternate)];
    if (taken === undefined) return yes === no ? yes : undefined;
    return taken ? yes : no;
  }
  if (isAbsent(node)) return false;
  const own = truthOfPart(node);
  if (own !== undefined) return own;
  if (isEquality(node)) {
    const isString = node.left.type === 'UnaryExpression' && literalText(node.right) === 'string';
    const subject = isString ? (node.left as { argument: Node }).argument : isAbsent(node.right) && node.left;
    return subject && of(subject) === false ? node.operator.startsWith('=') !== isString : undefined;
  }
  const meaning = meaningOf(flow, node);
  return meaning && of(meaning);
}

const isAbsent = (node: Node): boolean => node.type === 'NullLiteral' || literalText(node) === '' || isUndefined(node);

/** What a constant was set to, or what a called function returns if that is all it does. */
function meaningOf(flow: Flow, node: Node): Node | undefined {
  if (isCall(node) && flow.globalName(node.callee) === 'Boolean') return node.arguments[0];
  const [returned, ...others] = flow.calleesOf(node).flatMap(returnedBy);
  return initializerOf(node) ?? (others.length === 0 ? returned : undefined);
}

/** What a test of the HTTP method says of a POST, the only one that 2026-07-28 uses. */
export function truthForPost(part: Node): boolean | undefined {
  if (isEquality(part)) {
    const verb = literalText([part.left, part.right].find(isVerb));
    return verb === undefined ? undefined : /post/i.test(verb) === part.operator.startsWith('=');
  }
  const list = methodName(part) === 'includes' ? definitionOf(calledMember(part)!.object) : undefined;
  if (list?.type !== 'ArrayExpression' || !list.elements.every(isVerb)) return undefined;
  return list.elements.some(verb => /post/i.test(literalText(verb) ?? ''));
}

/** Whether the expression gives nothing for a request without a session id. */
export function needsSession(analysis: Analysis, part: Node): boolean {
  const { flow } = analysis;
  const node = unwrapAwait(part);
  const givesNothing = (source: Node): boolean =>
    truthOf(flow, source, inner => (needsSession(analysis, inner) ? false : undefined)) === false;
  if (sessionHeaderReads(analysis).has(node) || asksSessionMap(analysis, node)) return true;
  const binding = bindingOf(node);
  const isSessionOrId = requestedIds(analysis).has(node) || isSession(flow, node);
  if (binding?.declaration.type === 'VariableDeclarator') {
    const earlier = binding.writes.filter(write => endOf(write) <= startOf(node));
    const sources = [binding.declaration.init, ...earlier.map(write => (write as { right?: Node }).right ?? write)];
    return isSessionOrId && sources.every(source => !source || givesNothing(source));
  }
  if (isMember(node)) {
    const isLookedUp = node.computed && requestedIds(analysis).has(unwrap(node.property)) && isSession(flow, node);
    return isLookedUp || needsSession(analysis, node.object);
  }
  if (!isCall(node)) return binding?.kind === 'param' && requestedIds(analysis).has(node);
  const opens = calledBy(analysis, [node]).some(fn => httpSites(analysis).some(({ openers }) => openers.has(fn)));
  return isSessionOrId && !opens;
}

/** `map.has(id)`, `id in map`, or a function of the project's own that looks the id up. */
function asksSessionMap(analysis: Analysis, node: Node): boolean {
  const { flow } = analysis;
  const isMap = (map: Node | undefined): boolean => flow.knownValuesOf(map).some(value => holdsTransport(flow, value));
  if (node.type === 'BinaryExpression') return node.operator === 'in' && isMap(node.right);
  if (!isCall(node) || !/^has(Own|OwnProperty)?$/.test(methodName(node) ?? '')) return false;
  return isMap(calledMember(node)?.object) || isMap(node.arguments[0]);
}

/** Whether a condition is only about which session a request belongs to, and so guards nothing else. */
export function isRouting(analysis: Analysis, test: Node, isGate: (part: Node) => boolean, depth = 0): boolean {
  const { flow } = analysis;
  const node = unwrapAwait(test);
  const all = (...parts: Node[]): boolean => parts.every(part => isRouting(analysis, part, isGate, depth + 1));
  const ids = requestedIds(analysis);
  if (depth > MAX_DEPTH) return false;
  if (node.type === 'UnaryExpression') return all(node.argument);
  if (node.type === 'LogicalExpression') return all(node.left, node.right);
  if (node.type.endsWith('Literal') || isUndefined(node) || isGate(node)) return true;
  if (ids.has(node) || isSession(flow, node)) return true;
  if (truthForPost(node) !== undefined || asksSessionMap(analysis, node)) return true;
  if (node.type === 'BinaryExpression') {
    return all(node.left, node.right) || (node.operator === 'instanceof' && all(node.left)) || isUpkeep(flow, node);
  }
  if (isAboutBodyShape(flow, node)) return true;
  if (isMember(node)) return keyOf(node) === 'length' ? all(node.object) : flow.is(node.object, 'httpTransport');
  if (isCall(node)) {
    if (flow.sdkName(node.callee) === 'needsNewServer') return true;
    const callees = flow.calleesOf(node);
    const isAboutId = node.arguments.length > 0 && node.arguments.every(argument => ids.has(unwrap(argument)));
    if (callees.length === 0) return isAboutId && methodName(node) === 'test' && isPattern(calledMember(node)?.object);
    const asks = (inner: Node): boolean => isSession(flow, inner) || asksSessionMap(analysis, inner);
    if (isAboutId && callees.every(fn => bodyOf(fn).some(asks) && returnedBy(fn).every(one => all(one)))) return true;
  }
  const meaning = meaningOf(flow, node);
  return meaning !== undefined && all(meaning);
}

const isPattern = (node: Node | undefined): boolean => !!node && definitionOf(node).type === 'RegExpLiteral';

/** Whether there is a body, and whether it is a batch. */
function isAboutBodyShape(flow: Flow, node: Node): boolean {
  if (isCall(node)) return flow.globalName(node.callee) === 'Array.isArray';
  return /^(parsed)?body$/i.test((node.type === 'Identifier' ? node.name : keyOf(node)) ?? '');
}

/** Whether the session is the caller's own, or has expired. A request without a session needs neither check. */
function isUpkeep(flow: Flow, comparison: Node & { left: Node; right: Node }): boolean {
  const isField = (node: Node): boolean =>
    isMember(node) && (isSession(flow, node.object) || isSession(flow, rootOf(node)));
  const sides = [comparison.left, comparison.right].map(side => definitionOf(side));
  if (isEquality(comparison)) return sides.some(isField) && !sides.some(({ type }) => type.endsWith('Literal'));
  return sides.flatMap(descendantsOf).some(isField) && sides.some(side => textOf(side).includes('Date'));
}
