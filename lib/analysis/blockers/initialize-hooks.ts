import { observe } from '../../rules/observation';
import {
  ancestorsOf,
  assignmentTo,
  descendantsOf,
  isMember,
  keyOf,
  memberOn,
  unwrap,
  type Node,
} from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { inSamePackage, runtimeFiles, type Analysis } from '../analysis';
import { isOnlyLogged } from '../logging';
import { isWrittenIn } from '../reach';
import { httpSites } from '../serving/http-sites';
import { decisionsOf, initializeTests, isGateOf, type InitializeTest } from '../serving/initialize-tests';
import { servings, type Serving } from '../serving/servings';
import type { Blocker } from './blocker';

/** Tests for `initialize` that do more than decide whether a transport is made. */
export function initializeHooks(analysis: Analysis): Blocker[] {
  return initializeTests(analysis).flatMap((test): Blocker[] => {
    const { node } = test;
    if (isOnlyLogged(analysis.flow, node) || httpSites(analysis).some(site => isGateOf(analysis, site, test)))
      return [];
    const stdio = servingsHookedBy(analysis, node);
    if (stdio.length > 0) {
      return [
        {
          ...observe('handshake', node, '2026-07-28 has no initialize, so what this does for it would never run.'),
          holds: stdio,
        },
      ];
    }
    if (onlyReadsIdentity(test)) return [];
    const holds = httpServingsAround(analysis, node);
    const obstacle = 'This treats initialize apart, and a 2026-07-28 client never sends it.';
    return holds.length > 0 ? [{ ...observe('session-guard', node, obstacle), holds }] : [];
  });
}

/** The stdio servings whose transport has `node` in a hook or in a subclass. */
function servingsHookedBy(analysis: Analysis, node: Node): Serving[] {
  const { flow } = analysis;
  const hooked = [...ancestorsOf(node)].flatMap(ancestor => {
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
    ({ transport, node: entry }) => transport === 'http' && inSamePackage(analysis, entry, node),
  );
  const around = all.filter(({ site }) => site && isWrittenIn(site.scope, node));
  return around.length > 0 ? around : all;
}

/** The test guards a block that reads who the client is and cannot turn the request away. */
function onlyReadsIdentity({ node, isNegated }: InitializeTest): boolean {
  const guarded = decisionsOf(node, !isNegated)?.flatMap(({ statement }) => descendantsOf(statement)) ?? [];
  return (
    guarded.some(isIdentityRead) && !guarded.some(({ type }) => type === 'ReturnStatement' || type === 'ThrowStatement')
  );
}

function isIdentityRead(node: Node): boolean {
  if (!isMember(node) || keyOf(node) !== 'params' || assignmentTo(node)) return false;
  const read = memberOn(node);
  return read !== undefined && /^(clientInfo|protocolVersion|capabilities)$/.test(keyOf(read) ?? '');
}

/** Reads of the client's identity out of a raw message. They find nothing on 2026-07-28, but no client is harmed. */
export function identityFromBody(analysis: Analysis): Blocker[] {
  const { flow } = analysis;
  const served = (node: Node): boolean =>
    servings(analysis).some(serving => inSamePackage(analysis, serving.node, node));
  return runtimeFiles(analysis)
    .flatMap(file => file.members.filter(isIdentityRead))
    .filter(read => isMember(read) && !flow.is(read.object, 'arguments') && served(read) && !isOnlyLogged(flow, read))
    .filter(read => !fileOf(read).text.includes('io.modelcontextprotocol/client'))
    .map(read => ({
      ...observe('client-identity', read, 'A 2026-07-28 request has no initialize body, so this finds nothing there.'),
      holds: [],
    }));
}
