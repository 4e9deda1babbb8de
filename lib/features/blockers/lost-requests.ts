// Requests to the client that the flow does not see as calls of the SDK's methods.
import type * as t from '@babel/types';
import { flatMap } from '../../collections';
import { isInTest, runtimeFiles, runtimeMembersNamed, type Analysis } from '../../mcp/analysis';
import { methodCalls } from '../../mcp/serving/blocker';
import {
  assignmentTo,
  calledMember,
  callOf,
  descendantsOf,
  isCall,
  keyOf,
  literalText,
  memberOn,
  methodCallOn,
  methodName,
  propertyNamed,
  unwrap,
  userOf,
  wrapped,
  type Call,
  type Member,
  type Node,
} from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { perFile } from '../../source/source-file';

export const ASKS = /^(elicitInput|createMessage|requestSampling|listRoots|ping)$/;
export const SENDS = /^(sendRequest|send|request)$/;
const ONLY_FROM_SERVERS = /^(elicitation\/create|sampling\/createMessage|roots\/list)$/;

/** The `method` of the message that a call sends. */
export function sentMethod({ arguments: [message] }: Call): string | undefined {
  const method = propertyNamed(message && definitionOf(message), 'method')?.value;
  return method && literalText(definitionOf(method));
}

function lastName(node?: Node): string {
  const inner = node && unwrap(node);
  return (inner?.type === 'Identifier' ? inner.name : inner && keyOf(inner)) ?? '';
}

/** The request that a call looks like, whatever it is called on. Chats and databases have some of these names too. */
function requestLike(call: Call): string | undefined {
  const [name, receiver, [params]] = [lastName(call.callee), calledMember(call)?.object, call.arguments];
  if (SENDS.test(name)) return ONLY_FROM_SERVERS.exec(sentMethod(call) ?? '')?.[0];
  const isOnLowLevel = receiver !== undefined && keyOf(unwrap(receiver)) === 'server';
  const isOnServer = /(server|^mcp|^mcpReq)$/i.test(lastName(receiver));
  const hasParam = (key: string): boolean => propertyNamed(params && definitionOf(params), key) !== undefined;
  const fits: Record<string, boolean> = {
    elicitInput: true,
    requestSampling: isOnServer,
    listRoots: isOnServer,
    createMessage: isOnServer || (hasParam('messages') && hasParam('maxTokens')),
    ping: isOnLowLevel,
  };
  return ASKS.test(name) && fits[name] ? name : undefined;
}

/** Whether the call goes to the project's own code, where a request would be found. A test's double settles nothing. */
function goesToOwnCode(analysis: Analysis, call: Call): boolean {
  const own = analysis.flow.functionsOf(call.callee).filter(fn => !isInTest(analysis, fn));
  const passesOn = (fn: t.Function): boolean =>
    descendantsOf(fn).some(node => isCall(node) && [ASKS, SENDS].some(names => names.test(methodName(node) ?? '')));
  return own.length > 0 && (analysis.flow.unknownsOf(call.callee).length === 0 || own.some(passesOn));
}

const callsLikeRequestsIn = perFile((file): Call[] => {
  const isNamed = (name: string): boolean => ASKS.test(name) || SENDS.test(name);
  const hasBareName = [...file.globals].some(isNamed) || file.bindings.some(({ name }) => isNamed(name));
  const calls = hasBareName ? file.calls : [...file.methodCallsNamed(ASKS), ...file.methodCallsNamed(SENDS)];
  return calls.filter(call => isNamed(lastName(call.callee)));
});

/** Calls on a server that the flow has lost sight of, as behind a container, and requests written on a transport. */
export function untracedRequests(analysis: Analysis): { call: Call; request: string }[] {
  const traced = new Set(flatMap(methodCalls(analysis), ({ call, role }) => (role.endsWith('Transport') ? [] : call)));
  return runtimeFiles(analysis)
    .flatMap(callsLikeRequestsIn)
    .flatMap(call => {
      const request = requestLike(call);
      return request && !traced.has(call) && !goesToOwnCode(analysis, call) ? [{ call, request }] : [];
    });
}

/** Whether the method is only tested for, or replaced. */
function isOnlyLookedAt(member: Member): boolean {
  const user = userOf(member);
  if (user?.type === 'LogicalExpression') return user.operator === '&&' && user.left === wrapped(member);
  const isTest = user !== undefined && 'test' in user && user.test === wrapped(member);
  return isTest || assignmentTo(member) !== undefined || /^(Unary|Binary)Expression$/.test(user?.type ?? '');
}

/** Asking methods that are taken as values, and then go where no call of them is seen. */
export function detachedMethods(analysis: Analysis): Member[] {
  const { flow } = analysis;
  const calledByAlias = methodCalls(analysis).filter(
    ({ call, name }) => !flow.is(calledMember(call)?.object, 'server', 'mcpReq', 'client') && ASKS.test(name),
  );
  const isLost = (member: Member): boolean => {
    if (callOf(member) || isOnlyLookedAt(member)) return false;
    const bound = methodCallOn(member, 'bind');
    if (!bound && memberOn(member)) return false;
    const user = userOf(bound ?? member);
    const isHandedOut = isCall(user) && !callOf(bound ?? member) && flow.calleesOf(user).length === 0;
    return isHandedOut || !calledByAlias.some(({ name }) => name === keyOf(member));
  };
  const isAsking = (member: Member): boolean =>
    flow.is(member.object, 'server', 'mcpReq') ||
    (keyOf(member) === 'elicitInput' &&
      flow.functionsOf(member).length === 0 &&
      methodCallOn(member, 'bind') !== undefined);
  return runtimeMembersNamed(analysis, ASKS).filter(member => isAsking(member) && isLost(member));
}
