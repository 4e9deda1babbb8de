// Code that handles raw messages in the server's place speaks whichever protocol it was written for.
import type { Value } from '../../flow/values';
import type { Flow } from '../../mcp/flow/flow';
import { fact, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isSdk } from '../../mcp/flow/values';
import { sitesOf } from '../../mcp/handlers';
import { isWrittenIn, reachOf, runnerOf } from '../../mcp/reach';
import type { Connection } from '../../mcp/serving/connections';
import { initializeTests } from '../../mcp/serving/initialize-tests';
import type { Serving } from '../../mcp/serving/serving';
import { reaches } from '../../mcp/serving/servings';
import { wrappersOf } from '../../mcp/serving/wrappers';
import {
  assignmentTo,
  descendantsOf,
  endOf,
  isCall,
  isFunction,
  isMember,
  keyOf,
  startOf,
  type Member,
  type Node,
} from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fileOf } from '../../source/source-file';

/** The assignments to `onmessage` in files that never read it, and so cannot hand a message on to the earlier one. */
const replacements = fact(analysis =>
  runtimeFiles(analysis).flatMap(file => {
    const members = file.membersNamed('onmessage');
    if (members.length === 0) return [];
    const patterns = file.find('ObjectPattern').flatMap(({ properties }): Node[] => properties);
    const isRead = members.some(member => !assignmentTo(member)) || patterns.some(key => keyOf(key) === 'onmessage');
    return isRead ? [] : members.filter(({ object }) => object.type !== 'ThisExpression');
  }),
);

/** `server.transport`, also where it was handed on as a value. */
function isConnectedTransport(analysis: Analysis, serving: Serving, member: Member): boolean {
  const { flow } = analysis;
  const taken = definitionOf(member.object);
  const servers = [
    ...(isMember(taken) && keyOf(taken) === 'transport' ? flow.sdkValuesOf(taken.object, 'server') : []),
    ...flow
      .knownValuesOf(member.object)
      .flatMap(value => (value.kind === 'member' && value.name === 'transport' ? [value.owner] : []))
      .filter(owner => isSdk(owner, 'server')),
  ];
  return servers.length > 0 && reaches(analysis, serving, sitesOf(servers), member);
}

/** Whether the node, or each call of the function that it is in, runs above the `connect`. */
function runsBefore(flow: Flow, node: Node, connect: Node, seen = new Set<Node>()): boolean {
  const runner = runnerOf(node);
  if (!runner || runner === runnerOf(connect))
    return fileOf(node) === fileOf(connect) && endOf(node) <= startOf(connect);
  const isForHttp = (caller: Node): boolean =>
    isCall(caller) &&
    caller.arguments.some(given => flow.is(given, 'httpTransport', 'sseTransport')) &&
    !caller.arguments.some(given => flow.is(given, 'stdioTransport'));
  const all = isFunction(runner) && !seen.has(runner) ? flow.callersOf(runner) : [];
  const callers = all.filter(caller => !isForHttp(caller));
  return callers.length > 0 && callers.every(caller => runsBefore(flow, caller, connect, new Set([...seen, runner])));
}

/** Set before `connect`, `onmessage` only watches. Set later, it replaces the server. */
function isSetLater(analysis: Analysis, { call, transport, transports }: Connection, member: Member): boolean {
  const { flow } = analysis;
  const connected: Value[] = [
    ...transports.filter(({ role }) => role === 'stdioTransport'),
    ...wrappersOf(analysis, transport).map(({ value }) => value),
  ];
  return flow.knownValuesOf(member.object).some(value => connected.includes(value)) && !runsBefore(flow, member, call);
}

export function interceptionOf(analysis: Analysis, serving: Serving, connection: Connection): Node | undefined {
  return replacements(analysis).find(
    member => isConnectedTransport(analysis, serving, member) || isSetLater(analysis, connection, member),
  );
}

/** `serveInstance` says `initialize` above a wrapper, so the wrapper's own code would wait for one in vain. */
export function handshakeInWrapper(analysis: Analysis, transport: Node): Node | undefined {
  const functions = wrappersOf(analysis, transport).flatMap(({ value }) =>
    descendantsOf(value.node).filter(isFunction),
  );
  if (functions.length === 0) return undefined;
  const reach = reachOf(analysis, functions);
  return initializeTests(analysis).find(({ node }) => isWrittenIn(reach, node))?.node;
}
