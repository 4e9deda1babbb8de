import type * as t from '@babel/types';
import { runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isOnlyFor2025 } from '../../mcp/era-guards';
import type { Flow } from '../../mcp/flow/flow';
import { sitesOf } from '../../mcp/handlers';
import { isOnlyLogged } from '../../mcp/logging';
import { blocking, isServerSide, methodCalls, type Blocker } from '../../mcp/serving/blocker';
import { requestScopeOf } from '../../mcp/serving/own-hooks';
import type { Serving } from '../../mcp/serving/serving';
import { reaches } from '../../mcp/serving/servings';
import { observe, type Observation } from '../../rules/observation';
import { keyOf, userOf, type Node } from '../../source/ast';
import { oneLine } from '../../source/print';
import { identityReads } from './identity';
import { ASKS, SENDS, detachedMethods, sentMethod, untracedRequests } from './lost-requests';
import { CLIENT_REQUEST } from './rules';

export { sentMethod };

function asking(node: Node, request: string): Observation {
  const obstacle = `${request} sends a request to the client, which 2026-07-28 does not allow.`;
  return observe(CLIENT_REQUEST, node, obstacle, request === 'ping' ? 'ping' : 'default');
}

const asksToOpenUrl = (flow: Flow, { callee, arguments: [code] }: t.NewExpression): boolean =>
  flow.sdkName(callee) === 'UrlElicitationRequiredError' || /\.UrlElicitationRequired$/.test(flow.sdkName(code) ?? '');

/**
 * Without sessions, a 2025 client's answer went to a new server, so the request has always failed. It is worse on
 * 2026-07-28 only where nothing waits for it, or where the code first asks who the client is, which it did not learn before.
 */
function neverGotAnswer(analysis: Analysis, serving: Serving, call: Node): boolean {
  const isWaitedFor = /^(AwaitExpression|ReturnStatement)$/.test(userOf(call)?.type ?? '');
  if (serving.hasSessions || !isWaitedFor || !requestScopeOf(analysis, serving)) return false;
  return !identityReads(analysis).some(
    read => reaches(analysis, serving, read.servers, read.call) && !isOnlyLogged(analysis.flow, read.call),
  );
}

export function clientRequests(analysis: Analysis): Blocker[] {
  const { flow } = analysis;
  const calls = methodCalls(analysis).flatMap(entry => {
    const { call, name, role, servers } = entry;
    const sends = SENDS.test(name) && ['context', 'mcpReq', 'server'].includes(role);
    if (!(ASKS.test(name) || sends) || !isServerSide(entry, analysis)) return [];
    return blocking(analysis, asking(call, sends ? oneLine(sentMethod(call) ?? 'This') : name), servers).map(
      blocker => ({ ...blocker, holds: blocker.holds.filter(serving => !neverGotAnswer(analysis, serving, call)) }),
    );
  });
  const detached = detachedMethods(analysis).flatMap(member => {
    const servers = sitesOf(flow.sdkValuesOf(member.object, 'server', 'mcpReq'));
    return blocking(analysis, asking(member, keyOf(member) ?? 'This'), servers);
  });
  const untraced = untracedRequests(analysis).map(({ call, request }) => asking(call, request));
  const errors = runtimeFiles(analysis)
    .flatMap(file => file.find('NewExpression').filter(node => asksToOpenUrl(flow, node)))
    .map(node =>
      observe(CLIENT_REQUEST, node, 'A 2026-07-28 client gets this request to open a URL as an internal error.'),
    );
  const anywhere = [...untraced, ...errors].flatMap(observation => blocking(analysis, observation, []));
  return [...calls, ...detached, ...anywhere].filter(({ node }) => !isOnlyFor2025(flow, node));
}
