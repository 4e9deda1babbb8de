import { closure } from '../../collections';
import { runtimeFiles, type Analysis } from '../../mcp/analysis';
import type { SdkValue } from '../../mcp/flow/values';
import { sitesOf } from '../../mcp/handlers';
import { isOnlyLogged } from '../../mcp/logging';
import { handlerReach, isWrittenIn } from '../../mcp/reach';
import { blocking, needsProof, type Blocker } from '../../mcp/serving/blocker';
import { httpSites } from '../../mcp/serving/http-sites';
import { servings } from '../../mcp/serving/servings';
import { issuedIds, nextHolders, ownerOfRead, readsOfKey, sessionHeaderReads } from '../../mcp/serving/session-ids';
import { observe } from '../../rules/observation';
import { isMember, keyOf, type Node } from '../../source/ast';
import { SESSION_STATE } from './rules';

/** Handlers that do more with the session id than log it, however it gets to them. */
export function sessionIdUses(analysis: Analysis): Blocker[] {
  const { flow } = analysis;
  if (!runtimeFiles(analysis).some(({ text }) => /session-?id/i.test(text))) return [];
  const isLogged = (node: Node): boolean => node.type !== 'ObjectProperty' && isOnlyLogged(flow, node);
  const next = (node: Node): Node[] => (isLogged(node) ? [] : nextHolders(analysis, node));
  const contextsOf = (read: Node): SdkValue[] =>
    keyOf(read) === 'sessionId' ? flow.sdkValuesOf(ownerOfRead(read), 'context') : [];
  const isInHandler = (node: Node): boolean => contextsOf(node).length > 0 || isWrittenIn(handlerReach(analysis), node);
  const isOfTransport = (owner: Node | undefined): boolean =>
    flow.is(owner, 'httpTransport') ||
    servings(analysis).some(({ sse }) => sse && flow.knownValuesOf(owner).includes(sse.value)) ||
    (isMember(owner) && keyOf(owner) === 'transport' && flow.is(owner.object, 'server'));

  const sources = [
    ...readsOfKey(analysis, 'sessionId').filter(
      read => contextsOf(read).length > 0 || isOfTransport(ownerOfRead(read)),
    ),
    ...sessionHeaderReads(analysis),
    ...httpSites(analysis).flatMap(site => issuedIds(analysis, site)),
  ];
  const arrivals = [...closure(sources, node => (isInHandler(node) ? [] : next(node)))].filter(isInHandler);
  const isUsedUp = (node: Node): boolean =>
    node.type !== 'ObjectProperty' && !isLogged(node) && next(node).length === 0;
  const uses = arrivals.filter(arrival => [...closure([arrival], next)].some(isUsedUp));

  const obstacle = '2026-07-28 has no session id, so it cannot tell whose data this is.';
  return uses.flatMap(use =>
    blocking(analysis, observe(SESSION_STATE, use, obstacle), sitesOf(contextsOf(use)), needsProof),
  );
}
