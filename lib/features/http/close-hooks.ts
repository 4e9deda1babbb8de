// A 2026-07-28 request closes its server when it ends. A stateless route that closes nothing never ran its close hooks.
import { fact, runtimeMembersNamed, type Analysis } from '../../mcp/analysis';
import { effectOf } from '../../mcp/effects';
import { isLogCall } from '../../mcp/logging';
import { bodyOf, isInvocation, isWrittenIn, reachOf, runnerOf, runsIn } from '../../mcp/reach';
import { methodCalls } from '../../mcp/serving/blocker';
import { hasStandIn } from '../../mcp/serving/connections';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { assignmentTo, calledMember, changedBy, rootOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';

const closeHooks = fact(analysis => runtimeMembersNamed(analysis, 'onclose').filter(assignmentTo));

/** A hook that would run for the first time, and that may end something which outlasts the request. */
export function dormantCloseHook(analysis: Analysis, site: HttpSite): Node | undefined {
  const { flow } = analysis;
  const { scope, value, connections } = site;
  if (site.hasSessions || site.hasOneTransport) return undefined;
  const servers = connections.flatMap(connection => connection.servers);
  const hooks = closeHooks(analysis).filter(
    member =>
      (hasStandIn(site) || runsIn(scope, member)) &&
      flow
        .sdkValuesOf(member.object, 'server', 'httpTransport')
        .some(one => one === value || (one.site && servers.includes(one.site))),
  );
  const isClosed = (): boolean =>
    methodCalls(analysis).some(({ name, role, call }) => name === 'close' && role !== 'client' && runsIn(scope, call));

  const isOfRequest = (subject: Node): boolean => {
    const identifier = bindingOf(rootOf(subject))?.identifier;
    return !hasStandIn(site) && !!identifier && isWrittenIn(scope, identifier);
  };
  const outlasts = (node: Node): boolean => {
    if (!isInvocation(node)) {
      const target = changedBy(node);
      const identifier = target && bindingOf(rootOf(target))?.identifier;
      return !!identifier && !runnerOf(identifier);
    }
    if (!/^(unknown|changes|asks)$/.test(effectOf(flow, node).kind) || isLogCall(flow, node)) return false;
    return !isOfRequest(calledMember(node)?.object ?? node.arguments[0] ?? node.callee);
  };
  const endsMore = (member: Node): boolean =>
    [...reachOf(analysis, flow.functionsOf(assignmentTo(member)?.right))].some(runner => bodyOf(runner).some(outlasts));
  return hooks.length > 0 && !isClosed() ? hooks.find(endsMore) : undefined;
}
