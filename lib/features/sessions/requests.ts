// Calls on the HTTP request and its response. They end with the request, whichever framework made the two.
import { getOrCreate, words } from '../../collections';
import type { Unknown } from '../../flow/unknown';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { findEffect, type Effect } from '../../mcp/effects';
import { PURE_METHODS } from '../../mcp/pure';
import {
  calledMember,
  isCall,
  isMember,
  keyOf,
  methodName,
  unwrapAwait,
  type Invocation,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf, initializerOf } from '../../source/bindings';
import { isBuiltInWhateverItIsOn } from './entangled';
import { requestParameters } from './route';

/** Anything else on a request, such as `app`, `env` or `session`, leads to objects that outlive it. */
const OWN_PARTS = words(
  'auth body cookies headers method params path query raw req request res response searchParams url',
);
/** These are plain data, whatever their keys. */
const ENTRIES = /^(headers|query|params|body|cookies|auth)$/;
const ANSWERS = words('body code destroy end flushHeaders hijack json send sendStatus status text write writeHead');
const OTHER_METHODS = words(`
  accepts append clone getHeader header is off on once param pause query removeHeader removeListener resume set setEncoding
  setHeader setTimeout type vary`);

/** Whether the node is the request, the response or one of their own parts. */
export function isOfRequest(analysis: Analysis, node: Node): boolean {
  const { flow } = analysis;
  const inner = unwrapAwait(node);
  if (isMember(inner)) {
    const isEntry = isMember(unwrapAwait(inner.object)) && ENTRIES.test(keyOf(unwrapAwait(inner.object)) ?? '');
    return (OWN_PARTS.has(keyOf(inner) ?? '') || isEntry) && isOfRequest(analysis, inner.object);
  }
  if (isCall(inner) && flow.calleesOf(inner).length === 0) return isRequestCall(analysis, inner);
  const initializer = initializerOf(inner);
  if (initializer && !flow.calleesOf(unwrapAwait(initializer)).length)
    return initializer !== node && isOfRequest(analysis, initializer);
  const gaps = flow.unknownsOf(inner);
  const isFromRequest = ({ cause, node: place }: Unknown): boolean =>
    cause === 'caller' || (place !== inner && isCall(place) && isKnownMethod(place));
  return gaps.some(({ node: place }) => requestParameters(analysis).has(place)) && gaps.every(isFromRequest);
}

/** Whether the member is a part of the request that differs from one to the next, whoever sends them. */
export function variesByRequest(analysis: Analysis, member: Member): boolean {
  const isEntry = isMember(member.object) && ENTRIES.test(keyOf(member.object) ?? '');
  return (
    /^(body|id|requestId|session|sessionID|socket)$/.test(keyOf(member) ?? '') &&
    !isEntry &&
    isOfRequest(analysis, member.object)
  );
}

function isKnownMethod(call: Node): boolean {
  const name = methodName(call) ?? '';
  return ANSWERS.has(name) || OTHER_METHODS.has(name) || PURE_METHODS.has(name);
}

function isRequestCall(analysis: Analysis, call: Node): boolean {
  const receiver = calledMember(call)?.object;
  return receiver !== undefined && isKnownMethod(call) && isOfRequest(analysis, receiver);
}

/** `next()`, or the callback that a framework gives in its place. */
export function isNextCall(analysis: Analysis, call: Node): boolean {
  const parameter = isCall(call) ? bindingOf(call.callee) : undefined;
  return parameter !== undefined && requestParameters(analysis).has(parameter.identifier);
}

/** Fastify and pino-http put a logger on the request. */
function logsOnRequest(analysis: Analysis, call: Node): boolean {
  const logger = calledMember(call)?.object;
  return isMember(logger) && keyOf(logger) === 'log' && isOfRequest(analysis, logger.object);
}

const effectsInRoutes = fact(() => new Map<Invocation, Effect>());

/** What a call does in a route, where the request's own methods are known too, and no test's double ever runs. */
export const effectInRoute = (analysis: Analysis, call: Invocation): Effect =>
  getOrCreate(effectsInRoutes(analysis), call, () => findEffectInRoute(analysis, call));

function findEffectInRoute(analysis: Analysis, call: Invocation): Effect {
  const effect = findEffect(analysis.flow, call, place => !isInTest(analysis, place));
  if (effect.kind !== 'unknown') return effect;
  const isBuiltIn = effect.unknown?.cause === 'entangled' && isBuiltInWhateverItIsOn(analysis, call);
  if (!isBuiltIn && effect.runs.length > 0) return effect;
  if (logsOnRequest(analysis, call)) return { kind: 'logs', runs: [] };
  if (!isBuiltIn && !isRequestCall(analysis, call) && !isNextCall(analysis, call)) return effect;
  return { kind: 'pure', runs: call.arguments.flatMap(argument => analysis.flow.functionsOf(argument)) };
}
