// The routes that connect a server which outlives their request.
import type * as t from '@babel/types';
import { fact, runtimeMembersNamed, type Analysis } from '../../mcp/analysis';
import { isInvocation, runsIn } from '../../mcp/reach';
import type { Region } from '../../mcp/repeatable';
import { carries, connections, type Connection } from '../../mcp/serving/connections';
import { isSharedServer } from '../../mcp/serving/request-scope';
import type { Serving } from '../../mcp/serving/serving';
import { servings } from '../../mcp/serving/servings';
import { sseSites } from '../../mcp/serving/sse-sites';
import {
  assignmentTo,
  contains,
  enclosingFunction,
  evaluatedIn,
  isBlock,
  keyOf,
  memberOn,
  parametersOf,
  parentOf,
  statementOf,
  unwrap,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { refuse, closeCallOn, isExit, type Refusal, injectedFieldOf } from '../factory';
import { statementFor } from '../http';
import { stateKeptIn } from '../sessions';
import { sharedTransportOf, type SharedTransport } from './shared-transport';

export interface SharedUse {
  serving: Serving;
  connection: Connection;
  /** Set if one stateless transport answers all requests too. */
  transport?: SharedTransport | Refusal;
}

/** It ran when the one transport closed, and would run after each request. */
function closeHookOn(analysis: Analysis, { servers }: Serving): Refusal | undefined {
  const { flow } = analysis;
  const hook = runtimeMembersNamed(analysis, 'onclose').find(
    member =>
      assignmentTo(member) && flow.sdkValuesOf(member.object, 'server').some(({ site }) => servers.includes(site)),
  );
  return hook && refuse(hook, 'is for when the one transport closes');
}

function usesOfHttp(analysis: Analysis, serving: Serving): SharedUse[] {
  const { site } = serving;
  if (!site) return [];
  const { hasOneTransport } = site;
  // One transport with a session has always served a single client, and v2 does not change that.
  if (hasOneTransport && (site.hasSessions || site.isMigrated || site.handles.length === 0)) return [];
  if (hasOneTransport)
    return site.connections.map(connection => ({
      serving,
      connection,
      transport: closeHookOn(analysis, serving) ?? sharedTransportOf(site, connection),
    }));
  return site.connections
    .filter(({ server }) => isSharedServer(analysis, site.scope, server))
    .map(connection => ({ serving, connection }));
}

function usesOfSse(analysis: Analysis, serving: Serving): SharedUse[] {
  const site = sseSites(analysis).find(({ connections }) => connections[0] === serving.connection);
  if (serving.transport !== 'sse' || !site) return [];
  return site.connections
    .filter(({ call, server }) => runsIn(site.scope, call) && isSharedServer(analysis, site.scope, server))
    .map(connection => ({ serving, connection }));
}

export const sharedUses = fact((analysis): SharedUse[] => {
  const uses = servings(analysis).flatMap(serving => [
    ...usesOfHttp(analysis, serving),
    ...usesOfSse(analysis, serving),
  ]);
  return [...new Map(uses.map(use => [use.connection, use])).values()];
});

/** Stateless routes whose server comes from callers out of sight, and so may be shared. */
export const mayBeSharedUses = fact((analysis): SharedUse[] =>
  servings(analysis)
    .filter(({ era, hasSessions }) => era === '2025' && !hasSessions)
    .filter(({ site }) => !site?.hasOneTransport)
    .flatMap(serving => (serving.site?.connections ?? []).map(connection => ({ serving, connection })))
    .filter(({ connection }) => !connection.shared && analysis.flow.unknownsOf(connection.server).length > 0)
    .filter(({ connection }) => !sharedUses(analysis).some(use => use.connection === connection)),
);

/** One route, and the mentions of the server in it that mean the request's own server from now on. */
export interface Route extends SharedUse {
  transport?: SharedTransport;
  mentions: Node[];
}

/** The mentions of a server, sorted by what becomes of them. */
export interface Mentions {
  routes: Route[];
  /** Those that connect it to stdio. They keep an instance of their own. */
  forStdio: Node[];
  /** Those that close it outside the routes. */
  closes: Node[];
  rest: Node[];
}

/** `server.close()`, `server.onclose = ...` and the like. */
export function concernsConnection(mention: Node): boolean {
  const member = memberOn(mention);
  if (member && keyOf(member) === 'server') return concernsConnection(member);
  return (
    !!closeCallOn(mention) || (!!member && /^on(close|error)$/.test(keyOf(member) ?? '') && !!assignmentTo(member))
  );
}

/** An argument for a function or a class that only connects the server to stdio, and closes it. */
function goesToStdio(analysis: Analysis, mention: Node): boolean {
  const call = userOf(mention);
  if (!call || !isInvocation(call)) return false;
  const position = call.arguments.findIndex(argument => argument === wrapped(mention));
  const parameters = analysis.flow
    .calleesOf(call)
    .map(fn => parametersOf(fn)[position])
    .map(parameter => bindingOf(parameter?.type === 'TSParameterProperty' ? parameter.parameter : parameter));
  const overStdio = connections(analysis).filter(connection => carries(connection, 'stdioTransport'));
  const fields = overStdio.flatMap(({ server }) => injectedFieldOf(analysis, server) ?? []);
  const usesOf = (parameter?: Binding): Node[] | undefined =>
    fields.find(field => field.parameter === parameter)?.reads ?? parameter?.references;
  const isConnected = (use: Node): boolean => overStdio.some(({ server }) => unwrap(server) === use);
  const isForStdio = (uses: Node[] = []): boolean =>
    uses.some(isConnected) && uses.every(use => isConnected(use) || closeCallOn(use));
  return parameters.length > 0 && parameters.every(parameter => isForStdio(usesOf(parameter)));
}

export function sortMentions(analysis: Analysis, mentions: Node[]): Mentions | Refusal {
  const isReceiver = ({ server }: Connection, mention: Node): boolean => unwrap(server) === mention;
  const routes: Route[] = [];
  for (const { transport, ...use } of sharedUses(analysis)) {
    const receiver = mentions.find(mention => isReceiver(use.connection, mention));
    if (!receiver) continue;
    if (transport && 'obstacle' in transport) return transport;
    if (carries(use.connection, 'stdioTransport')) return refuse(use.connection.call, 'also connects it to stdio');
    const block = parentOf(statementOf(receiver));
    const isOwnBlock = isBlock(block) && enclosingFunction(statementOf(receiver)) === enclosingFunction(receiver);
    const own = isOwnBlock && !transport ? mentions.filter(one => contains(block, one) && concernsConnection(one)) : [];
    routes.push({ ...use, transport, mentions: [receiver, ...own] });
  }
  const others = mentions.filter(mention => !routes.some(route => route.mentions.includes(mention)));
  const overStdio = connections(analysis).filter(connection => carries(connection, 'stdioTransport'));
  const forStdio = others.filter(
    mention => overStdio.some(connection => isReceiver(connection, mention)) || goesToStdio(analysis, mention),
  );
  const closes = others.filter(mention => closeCallOn(mention));
  return { routes, forStdio, closes, rest: others.filter(one => !forStdio.includes(one) && !closes.includes(one)) };
}

/** The statements that close a server which is no longer there, if nothing depends on them. */
export function droppedCloses(analysis: Analysis, closes: Node[], routes: SharedUse[]): Node[] | Refusal {
  const hasOpenStreams = routes.some(({ serving }) => serving.hasSessions);
  const exits = (fn?: t.Function): boolean => !!fn && evaluatedIn(fn.body).some(node => isExit(analysis, node));
  const statements = closes.map(close => {
    const call = closeCallOn(close)!;
    const isNeeded = analysis.flow.calleesOf(call).length > 0 || (hasOpenStreams && !exits(enclosingFunction(close)));
    return isNeeded ? undefined : statementFor(call);
  });
  const kept = closes[statements.indexOf(undefined)];
  return kept ? refuse(kept, 'closes the one server') : (statements as Node[]);
}

/** What the handlers keep in the server or its set-up, which a server for each connection would not share. */
export function stateOnServer(analysis: Analysis, routes: SharedUse[], setUp: Region): Refusal | undefined {
  const making = { nodes: new Set(setUp.nodes), has: (place: Node) => setUp.has(place) };
  const [state] = routes.flatMap(({ serving }) => stateKeptIn(analysis, serving, making));
  return state && refuse(state, 'keeps something on the server that all callers share');
}

/** A factory that has to be awaited needs routes that can. */
export function cannotAwait(routes: Route[]): Refusal | undefined {
  const route = routes.find(({ transport, connection }) => !transport && !enclosingFunction(connection.call)?.async);
  return route && refuse(route.connection.call, 'cannot wait for the server to be built');
}
