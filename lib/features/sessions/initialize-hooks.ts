import { closure } from '../../collections';
import { fact, inSamePackage, type Analysis } from '../../mcp/analysis';
import { doesOnlyLog, isOnlyLogged } from '../../mcp/logging';
import { isWrittenIn } from '../../mcp/reach';
import type { Blocker } from '../../mcp/serving/blocker';
import { httpSites } from '../../mcp/serving/http-sites';
import { gatedIdentityReads, isIdentityRead, rawIdentityReads } from '../../mcp/serving/identity-reads';
import {
  decisionsOf,
  initializeTests,
  isGateOf,
  type Decision,
  type InitializeTest,
} from '../../mcp/serving/initialize-tests';
import { CLIENT_IDENTITY, HANDSHAKE } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { servings } from '../../mcp/serving/servings';
import { nextHolders } from '../../mcp/serving/session-ids';
import { observe } from '../../rules/observation';
import {
  alwaysLeaves,
  ancestorsOf,
  closest,
  contains,
  descendantsOf,
  evaluatedIn,
  isCall,
  isFunction,
  isMember,
  keyOf,
  memberOn,
  methodName,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import { SESSION_GUARD } from './rules';
import { answersRequest } from './session-checks';

/** Whether the test does more than log, or decide whether a transport is made. */
const doesMore = (analysis: Analysis, test: InitializeTest): boolean =>
  !isOnlyLogged(analysis.flow, test.node) && !httpSites(analysis).some(site => isGateOf(analysis, site, test));

/** Tests for `initialize` in the hooks of a stdio transport. */
export function initializeHooks(analysis: Analysis): Blocker[] {
  return initializeTests(analysis).flatMap((test): Blocker[] => {
    const holds = servingsHookedBy(analysis, test.node);
    const obstacle = '2026-07-28 has no initialize, so what this does for it would never run.';
    return holds.length > 0 && doesMore(analysis, test) ? [{ ...observe(HANDSHAKE, test.node, obstacle), holds }] : [];
  });
}

/** Tests for `initialize` on the way to an HTTP route. */
export const initializeGuards = fact(analysis =>
  initializeTests(analysis).flatMap((test): Blocker[] => {
    const { node } = test;
    if (!doesMore(analysis, test) || servingsHookedBy(analysis, node).length > 0 || onlyReadsIdentity(analysis, test))
      return [];
    const holds = httpServingsAround(analysis, node).filter(
      serving => serving.hasSessions || !onlySpares(analysis, test),
    );
    const obstacle = 'This treats initialize apart, and a 2026-07-28 client never sends it.';
    return holds.length > 0 ? [{ ...observe(SESSION_GUARD, node, obstacle), holds }] : [];
  }),
);

/** The stdio servings whose transport has `node` in a hook or in a subclass. */
function servingsHookedBy(analysis: Analysis, node: Node): Serving[] {
  const { flow } = analysis;
  const hooked = ancestorsOf(node).flatMap(ancestor => {
    const target = ancestor.type === 'AssignmentExpression' ? unwrap(ancestor.left) : undefined;
    return isMember(target) ? flow.sdkValuesOf(target.object, 'stdioTransport').map(({ site }) => site) : [ancestor];
  });
  return servings(analysis).filter(({ transport, connection, node: entry }) => {
    const given = connection?.transport ?? (entry.type === 'CallExpression' ? entry.arguments[1] : undefined);
    return (
      transport === 'stdio' &&
      flow.sdkValuesOf(given, 'stdioTransport').some(({ site }) => site && hooked.includes(site))
    );
  });
}

/** The routes that have `node` in them or, as it may be in a middleware, all of the package if none has. */
function httpServingsAround(analysis: Analysis, node: Node): Serving[] {
  const all = servings(analysis).filter(
    ({ transport, sse, node: entry }) => (transport === 'http' || !!sse) && inSamePackage(analysis, entry, node),
  );
  const around = all.filter(({ site }) => site && isWrittenIn(site.scope, node));
  return around.length > 0 || !mayBeMiddleware(node) ? around : all;
}

/** A middleware has to read the body. A transport's `onmessage` gets its messages from elsewhere. */
function mayBeMiddleware(node: Node): boolean {
  const around = ancestorsOf(node);
  const isHook = (one: Node): boolean => one.type === 'AssignmentExpression' && keyOf(unwrap(one.left)) === 'onmessage';
  return (
    !around.some(isHook) &&
    around
      .filter(isFunction)
      .slice(0, 2)
      .some(fn => /body|\.json\(/i.test(textOf(fn)))
  );
}

/** The test only lets `initialize` off, or logs it. Without sessions, 2026-07-28 then fares as any later request. */
function onlySpares(analysis: Analysis, { node, isNegated }: InitializeTest): boolean {
  const passesOn = (part: Node): boolean =>
    isCall(part) && part.arguments.length === 0 && bindingOf(part.callee)?.kind === 'param';
  // A client that has just come fetches the lists anyway.
  const announces = (part: Node): boolean =>
    /^send\w+ListChanged$/.test(methodName(part) ?? '') && analysis.flow.calleesOf(part).length === 0;
  const spares = ({ taken }: Decision): boolean => {
    if (!taken) return true;
    const work = evaluatedIn(taken).filter(
      part => part.type !== 'ReturnStatement' && !passesOn(part) && !announces(part),
    );
    return doesOnlyLog(analysis.flow, work);
  };
  return decisionsOf(analysis, node, !isNegated)?.every(spares) ?? false;
}

/** The test guards a block that reads who the client is and cannot turn the request away. */
function onlyReadsIdentity(analysis: Analysis, { node, isNegated }: InitializeTest): boolean {
  const decisions = decisionsOf(analysis, node, !isNegated) ?? [];
  const guarded = decisions.flatMap(({ taken }) => (taken ? descendantsOf(taken) : []));
  const checks = (part: Node): boolean => /^(Return|Throw)Statement$|^AwaitExpression$/.test(part.type);
  return guarded.some(isIdentityRead) && !guarded.some(checks);
}

/** Reads of the client's identity out of a raw message. They find nothing on 2026-07-28. */
export function identityFromBody(analysis: Analysis): Blocker[] {
  const { flow } = analysis;
  const isServed = (node: Node): boolean =>
    servings(analysis).some(serving => inSamePackage(analysis, serving.node, node));
  const obstacle = 'A 2026-07-28 request has no initialize body, so this finds nothing there.';
  const rewritten = httpSites(analysis).flatMap(site => (site.isMigrated ? [] : gatedIdentityReads(analysis, site)));
  return rawIdentityReads(analysis)
    .filter(read => isServed(read) && !rewritten.includes(read))
    .map(read => ({ ...observe(CLIENT_IDENTITY, read, obstacle), holds: harmedBy(analysis, read) }))
    .filter(({ node, holds }) => holds.length > 0 || !isOnlyLogged(flow, node));
}

/** The routes where a 2026-07-28 request would get to the read, and then fail or slip past a check. */
function harmedBy(analysis: Analysis, params: Node): Serving[] {
  const own = servings(analysis).filter(({ site }) => site && isWrittenIn(site.routes, params));
  const routes = own.length > 0 || !mayBeMiddleware(params) ? own : httpServingsAround(analysis, params);
  const isOnlyForInitialize = initializeTests(analysis).some(
    test =>
      !routes.some(({ site }) => site && isGateOf(analysis, site, test)) &&
      decisionsOf(analysis, test.node, !test.isNegated)?.some(({ taken }) => taken && contains(taken, params)),
  );
  const identity = memberOn(params);
  const uses = identity ? closure<Node>([identity], use => [memberOn(use) ?? use, ...nextHolders(analysis, use)]) : [];
  const throws = (use: Node): boolean => memberOn(use)?.type === 'MemberExpression' && !isChecked(use);
  const refuses = (use: Node): boolean => {
    const branch = closest(use, node => node.type === 'IfStatement' || node.type === 'ConditionalExpression');
    const turnsAway = (arm?: Node | null): boolean =>
      alwaysLeaves(arm) || (!!arm && evaluatedIn(arm).some(answersRequest));
    return !!branch && contains(branch.test, use) && [branch.consequent, branch.alternate].some(turnsAway);
  };
  return !isOnlyForInitialize && (!identity || [...uses].some(use => throws(use) || refuses(use))) ? routes : [];
}

/** Whether a fallback or an `if` has made sure that the value is there. */
function isChecked(use: Node): boolean {
  if (definitionOf(use).type === 'LogicalExpression') return true;
  return ancestorsOf(use).some(node => node.type === 'IfStatement' && textOf(node.test) === textOf(use));
}
