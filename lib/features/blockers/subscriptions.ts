import { isInTest, type Analysis } from '../../mcp/analysis';
import { blocking, hasHttpSessions, isServerSide, methodCalls, type Blocker } from '../../mcp/serving/blocker';
import type { Serving } from '../../mcp/serving/serving';
import { observe } from '../../rules/observation';
import {
  calledMember,
  enclosingFunction,
  evaluatedIn,
  keyOf,
  methodName,
  type Call,
  type Node,
} from '../../source/ast';
import { sentMethod } from './client-requests';
import { SUBSCRIPTIONS } from './rules';

const ANNOUNCES = /^send((Tool|Prompt|Resource)ListChanged|ResourceUpdated)$/;
const PUBLISHES = /^((tools|prompts|resources)Changed|resourceUpdated)$/;
const CHANGE_METHOD = /^notifications\/.*(list_changed|updated)$/;

/** A stateless transport has no stream for these in either era, so only sessions and stdio have something to lose. */
export function subscriptions(analysis: Analysis): Blocker[] {
  const notifications = methodCalls(analysis)
    .filter(entry => isServerSide(entry, analysis))
    .filter(({ call, name }) => ANNOUNCES.test(name) || CHANGE_METHOD.test(sentMethod(call) ?? ''))
    .flatMap(({ call, role, servers }) => {
      const obstacle = 'Over HTTP, a 2026-07-28 listener would not get this change notification.';
      // A message that is sent on a transport does not say whose it is.
      const senders = role.endsWith('Transport') ? [] : servers;
      const isLost = (serving: Serving): boolean =>
        hasHttpSessions(serving) && !(hasOwnHandler(serving) && isAlsoPublished(call));
      return blocking(analysis, observe(SUBSCRIPTIONS, call, obstacle), senders, isLost);
    });
  const handlers = analysis.handlers
    .filter(({ method, node }) => method === 'resources/subscribe' && !isInTest(analysis, node))
    .flatMap(({ node, servers }) => {
      const obstacle =
        'A 2026-07-28 client listens without calling resources/subscribe, so this handler would never run.';
      const observation = observe(SUBSCRIPTIONS, node, obstacle, 'subscribe');
      return blocking(
        analysis,
        observation,
        servers,
        serving => serving.transport === 'stdio' || hasHttpSessions(serving),
      );
    });
  return [...notifications, ...handlers];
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
