// What lets a stdio server keep the code that 2026-07-28 would break.
import { fact, isInTest, runtimeCallsOf, type Analysis } from '../../mcp/analysis';
import { callbackOnlyLogs } from '../../mcp/logging';
import type { AdapterName } from '../../mcp/serving/adapters';
import type { Blocker } from '../../mcp/serving/blocker';
import { CLIENT_IDENTITY, HANDSHAKE } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { reaches } from '../../mcp/serving/servings';
import { calledMember, isCall, keyOf, methodName, unwrap, type Call, type Node } from '../../source/ast';
import { isNeededBeforeCalls } from './before-calls';
import { sentMethod } from './client-requests';
import { identityReads } from './identity';
import { CLIENT_REQUEST, SUBSCRIPTIONS } from './rules';

/** `serveInstance` is one too: it says `initialize` to the server for a 2026-07-28 client. */
export type Remedy = AdapterName | 'serveInstance';

/** For a remedy, the adapter that does its job as well. */
export const SUBSTITUTES = new Map<Remedy, AdapterName>([
  ['initializeOnFirstRequest', 'notifyInitialized'],
  ['serveInstance', 'runInitializeHandler'],
]);

const ASKING: Remedy[] = ['rememberClient', 'resumeOnRetry'];
const FOLLOWING: Remedy[] = ['rememberClient', 'followRoots'];

const METHOD_OF_CALL = new Map([
  ['elicitInput', 'elicitation/create'],
  ['createMessage', 'sampling/createMessage'],
  ['requestSampling', 'sampling/createMessage'],
  ['listRoots', 'roots/list'],
  ['ping', 'ping'],
]);

const methodOfHandler = fact(({ handlers }) => new Map(handlers.map(({ node, method }) => [node, method])));

/** `readsRootsEarly` says that the server may list roots before any call, so that no call may run without them. */
function forRequest(analysis: Analysis, call: Call, readsRootsEarly: boolean): Remedy[] | undefined {
  const named = METHOD_OF_CALL.get(methodName(call) ?? '');
  const method = named ?? sentMethod(call);
  // Only `resumeOnRetry` replaces the `send` of a context.
  const viaContext = named || analysis.flow.is(calledMember(call)?.object, 'server') ? [] : ASKING;
  if (method === 'ping') return [...viaContext, 'answerPings'];
  if (isNeededBeforeCalls(analysis, call)) return undefined;
  if (method === 'roots/list' && readsRootsEarly) return [...viaContext, ...FOLLOWING];
  if (method === undefined) return [...ASKING, 'answerPings'];
  return [...METHOD_OF_CALL.values()].includes(method) ? ASKING : undefined;
}

function forHandshake(analysis: Analysis, node: Node): Remedy[] {
  if (methodOfHandler(analysis).get(node) === 'notifications/initialized') return ['notifyInitialized'];
  const hook = node.type === 'AssignmentExpression' ? unwrap(node.left) : node;
  return keyOf(hook) === 'oninitialized' ? ['initializeOnFirstRequest'] : ['serveInstance'];
}

/** Nothing if no remedy helps. `others` are all the blockers of the same serving. */
export function remediesFor(analysis: Analysis, { rule, node }: Blocker, others: Blocker[]): Remedy[] | undefined {
  if (rule === HANDSHAKE) return forHandshake(analysis, node);
  if (rule === CLIENT_IDENTITY) return isCall(node) ? ['rememberClient'] : ['serveInstance'];
  if (rule === SUBSCRIPTIONS) {
    return methodOfHandler(analysis).get(node) === 'resources/subscribe' ? ['runSubscribeHandlers'] : undefined;
  }
  if (rule !== CLIENT_REQUEST) return undefined;
  if (!isCall(node)) return ['openUrls'];
  const readsRootsEarly = others.some(({ rule, holds }) => rule === HANDSHAKE && holds.length > 0);
  return forRequest(analysis, node, readsRootsEarly);
}

interface Wish {
  node: Node;
  servers: Serving['servers'];
  remedies: Remedy[];
}

/** Code that is too harmless to hold a site, and that an adapter keeps as it was all the same. */
const wishes = fact((analysis): Wish[] => {
  const followers = analysis.handlers.filter(
    ({ method, node, callback }) =>
      method === 'notifications/roots/list_changed' &&
      !isInTest(analysis, node) &&
      !(callback && callbackOnlyLogs(analysis.flow, callback)),
  );
  const completions = [
    ...runtimeCallsOf(analysis, 'createElicitationCompletionNotifier'),
    ...runtimeCallsOf(analysis, /^(notification|notify)$/).filter(
      call => sentMethod(call) === 'notifications/elicitation/complete',
    ),
  ];
  return [
    ...identityReads(analysis).map(({ call, servers }): Wish => ({
      node: call,
      servers,
      remedies: ['rememberClient'],
    })),
    ...followers.map(({ node, servers }) => ({ node, servers, remedies: FOLLOWING })),
    ...completions.map((node): Wish => ({ node, servers: [], remedies: ['openUrls'] })),
  ];
});

export const wishesOf = (analysis: Analysis, serving: Serving): Wish[] =>
  wishes(analysis).filter(({ node, servers }) => reaches(analysis, serving, servers, node));
