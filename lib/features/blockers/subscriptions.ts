import { isInTest, type Analysis } from '../../mcp/analysis';
import { callbackOnlyLogs } from '../../mcp/logging';
import { handlerReach, runsIn } from '../../mcp/reach';
import { blocking, isServerSide, methodCalls, needsProof, type Blocker } from '../../mcp/serving/blocker';
import { broadcastsTo, hasListeners } from '../../mcp/serving/broadcasts';
import { isOnlyForPost } from '../../mcp/serving/http-verbs';
import { hooksToRun } from '../../mcp/serving/own-hooks';
import type { Serving } from '../../mcp/serving/serving';
import { observe } from '../../rules/observation';
import {
  calledMember,
  contains,
  enclosingFunction,
  evaluatedIn,
  keyOf,
  methodName,
  type Call,
  type Node,
} from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { sentMethod } from './client-requests';
import { SUBSCRIPTIONS } from './rules';

const ANNOUNCES = /^send((Tool|Prompt|Resource)ListChanged|ResourceUpdated)$/;
const PUBLISHES = /^((tools|prompts|resources)Changed|resourceUpdated)$/;
const CHANGE_METHOD = /^notifications\/.*(list_changed|updated)$/;

export function subscriptions(analysis: Analysis): Blocker[] {
  const notifications = methodCalls(analysis)
    .filter(entry => isServerSide(entry, analysis))
    .filter(({ call, name }) => ANNOUNCES.test(name) || CHANGE_METHOD.test(sentMethod(call) ?? ''))
    .flatMap(({ call, role, servers }) => {
      const obstacle = 'Over HTTP, a 2026-07-28 listener would not get this change notification.';
      // A message that is sent on a transport does not say whose it is.
      const senders = role.endsWith('Transport') ? [] : servers;
      const isLost = (serving: Serving): boolean =>
        (needsProof(serving) || reachesGetStream(analysis, serving, call)) &&
        !(hasOwnHandler(serving) && isAlsoPublished(call)) &&
        !isBroadcast(analysis, serving, call) &&
        !hooksToRun(analysis, serving).some(hook => contains(hook, call));
      return blocking(analysis, observe(SUBSCRIPTIONS, call, obstacle), senders, isLost);
    });
  const handlers = analysis.handlers
    .filter(({ method, node }) => method === 'resources/subscribe' && !isInTest(analysis, node))
    .flatMap(({ node, servers, callback }) => {
      const obstacle =
        'A 2026-07-28 client listens without calling resources/subscribe, so this handler would never run.';
      const observation = observe(SUBSCRIPTIONS, node, obstacle, 'subscribe');
      const onlyAgrees = callback !== undefined && callbackOnlyLogs(analysis.flow, callback);
      const affects = (serving: Serving): boolean =>
        serving.transport === 'stdio' || (needsProof(serving) && !onlyAgrees);
      return blocking(analysis, observation, servers, affects);
    });
  return [...notifications, ...handlers];
}

/** Without sessions, a GET gets a server of its own. What a timer or a watcher sends with that one does arrive. */
const reachesGetStream = (analysis: Analysis, { site }: Serving, call: Call): boolean =>
  !!site && !runsIn(handlerReach(analysis), call) && !site.handles.every(handle => isOnlyForPost(analysis, handle));

/** Whether the same change goes to the site's listeners, or will once the site is rewritten. */
function isBroadcast(analysis: Analysis, { site, era }: Serving, call: Call): boolean {
  const broadcast = site && broadcastsTo(analysis, site).find(one => one.call === call);
  if (!broadcast || era === '2025') return !!broadcast && analysis.project.canEdit(fileOf(call).path);
  return broadcast.isPublished && hasListeners(analysis, site);
}

/** A person has routed 2026-07-28 to a lasting handler. The dual-era transport has a new one for each request. */
const hasOwnHandler = ({ era, site }: Serving): boolean => era === 'both' && !site?.isMigrated;

/** Whether `handler.notify` announces a change in the same function. */
function isAlsoPublished(call: Call): boolean {
  const publishes = (node: Node): boolean => {
    const notifier = calledMember(node)?.object;
    return notifier !== undefined && keyOf(notifier) === 'notify' && PUBLISHES.test(methodName(node) ?? '');
  };
  return evaluatedIn(enclosingFunction(call)?.body ?? call).some(publishes);
}
