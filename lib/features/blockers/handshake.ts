import type * as t from '@babel/types';
import { isDeclared, isHolder } from '../../flow/values';
import { isInTest, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isServer } from '../../mcp/flow/values';
import { sitesOf } from '../../mcp/handlers';
import { callbackOnlyLogs } from '../../mcp/logging';
import { handlerReach, isWrittenIn } from '../../mcp/reach';
import { blocking, type Blocker } from '../../mcp/serving/blocker';
import { hookAssignments, isOwnHook, requestScopeOf, runsHooks } from '../../mcp/serving/own-hooks';
import { HANDSHAKE } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { observe } from '../../rules/observation';
import { closest, isClass, isMember, keyOf, unwrap, type Member, type Node } from '../../source/ast';

const HANDSHAKE_METHODS = ['initialize', 'notifications/initialized'];

export function handshakeHooks(analysis: Analysis): Blocker[] {
  const { flow } = analysis;
  const block = (
    node: Node,
    hook: string,
    servers: Serving['servers'],
    affects?: (serving: Serving) => boolean,
  ): Blocker[] =>
    blocking(
      analysis,
      observe(HANDSHAKE, node, `2026-07-28 has no handshake, so ${hook} would never run.`),
      servers,
      affects,
    );

  const assigned = hookAssignments(analysis).flatMap(hook => {
    const { object } = unwrap(hook.left) as Member;
    const servers = flow.sdkValuesOf(object, 'server');
    // Nothing but the SDK's server has a hook of this name, so one that the flow cannot trace counts too.
    const mayBeServer =
      servers.length > 0 || flow.knownValuesOf(object).every(value => !isHolder(value) || isDeclared(value));
    const affects = (serving: Serving): boolean =>
      !isOnOtherInstance(analysis, serving, object) && !isDealtWith(analysis, serving, hook);
    return mayBeServer && !callbackOnlyLogs(flow, hook.right)
      ? block(hook, 'oninitialized', sitesOf(servers), affects)
      : [];
  });
  const declared = runtimeFiles(analysis)
    .flatMap(file =>
      file
        .propertiesNamed('oninitialized')
        .filter(member => member.type === 'ClassProperty' || member.type === 'ClassMethod'),
    )
    .flatMap(member => {
      const hook = member.type === 'ClassProperty' ? member.value : member;
      const owner = closest(member, isClass);
      const works = hook && owner?.superClass && !callbackOnlyLogs(flow, hook);
      return works ? block(member, 'oninitialized', [owner]) : [];
    });
  const handlers = analysis.handlers.flatMap(({ method = '', node, callback, servers }) => {
    if (!HANDSHAKE_METHODS.includes(method) || !callback || isInTest(analysis, node)) return [];
    return callbackOnlyLogs(flow, callback) ? [] : block(node, `this ${method} handler`, servers);
  });
  return [...assigned, ...declared, ...handlers];
}

/** An HTTP request makes a server of its own. Code that the request does not run, as for stdio, has another in hand. */
function isOnOtherInstance(analysis: Analysis, serving: Serving, server: Node): boolean {
  const scope = requestScopeOf(analysis, serving);
  if (!scope || isWrittenIn(scope, server) || isWrittenIn(handlerReach(analysis), server)) return false;
  const root = unwrap(server);
  const instance =
    isMember(root) && keyOf(root) === 'server' && analysis.flow.is(root.object, 'mcpServer') ? root.object : root;
  const isKept = analysis.flow
    .keepersOf(instance, isServer)
    .some(keeper => !('identifier' in keeper) && /^(map|list)$/.test(keeper.kind));
  return !isKept && analysis.flow.isOnly(instance, value => value.kind === 'nothing' || isServer(value));
}

/** The hook concerns only its own server, and runs for each request if its work ever lasted. */
function isDealtWith(analysis: Analysis, serving: Serving, hook: t.AssignmentExpression): boolean {
  if (!isOwnHook(analysis, serving, hook)) return false;
  const { hasSessions, era, site } = serving;
  return !hasSessions || (!!site && (era === '2025' || runsHooks(site)));
}
