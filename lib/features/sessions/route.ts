import type * as t from '@babel/types';
import { closure, flatMap, groupBy, unique } from '../../collections';
import { fact, packageOf, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { bodyOf, calledBy, handlerReach, runnerOf, type Runnable } from '../../mcp/reach';
import { requestedIds, sessionHeaderReads } from '../../mcp/serving/session-ids';
import { parametersOf, parentOf, isFunction, type Node } from '../../source/ast';

/** How the request that opens a session goes through a function that takes all other requests too. */
export interface Parting {
  notTaken: Node[];
  forEveryRequest: Node[];
}

/** A route that makes a transport, and a server, for each session. */
export interface SessionRoute {
  creation: t.NewExpression;
  /** The functions that hand on the request which opens a session. */
  routes: Set<t.Function>;
  /** Where its servers are made. */
  servers: (Node | undefined)[];
  /** Whether its sessions get stand-ins for one server. */
  isShared: boolean;
  /** What a condition is wherever this transport is made, if it is a setting that picks between two. */
  settingAt?: (branch: Node) => boolean | undefined;
  /** Given where it is not the session header that tells the two ways apart. */
  parting?: Parting;
  /** Those that only the request which opens a session passes, as the route names them. */
  middlewares?: Node[];
}

const headerReadersByPackage = fact(analysis => {
  const ids = [...requestedIds(analysis)];
  const runnersOf = (nodes: Node[]): Runnable[] => unique(nodes.flatMap(node => runnerOf(node) ?? []));
  const first = runnersOf(
    ids.filter(id => sessionHeaderReads(analysis).has(id) || analysis.flow.calleesOf(id).length > 0),
  );
  const helpers = new Set(first.flatMap(reader => calledBy(analysis, bodyOf(reader))));
  const readers = [...first, ...runnersOf(ids).filter(runner => helpers.has(runner))];
  return groupBy(
    readers.filter(reader => !handlerReach(analysis).has(reader)),
    reader => packageOf(analysis, reader),
  );
});

/** The functions of this node's package that look at the session header, and those that they give it to. */
export const headerReadersNear = (analysis: Analysis, node: Node): Runnable[] =>
  headerReadersByPackage(analysis).get(packageOf(analysis, node)) ?? [];

/** The calls that hand a request to a transport. */
export const handleCalls = fact(
  ({ flow }) =>
    new Set(flow.sdkCalls.filter(({ name }) => /^handle(Request|PostMessage)$/.test(name)).map(({ node }) => node)),
);

/** The parameters by which a framework hands in a request, its response and `next`. */
export const requestParameters = fact((analysis): Set<Node> => {
  const { flow } = analysis;
  const operandsOf = (node: Node): Node[] => ('arguments' in node ? node.arguments.slice(0, 2) : []);
  const streams = analysis.files
    .flatMap(file => file.find('NewExpression'))
    .flatMap(creation => (flow.is(creation, 'sseTransport') ? creation.arguments.slice(1, 2) : []));
  const starts = [...[...handleCalls(analysis)].flatMap(operandsOf), ...streams, ...sessionHeaderReads(analysis)];
  const places = closure(starts, node =>
    flow.unknownsOf(node).flatMap(gap => (gap.cause === 'caller' ? gap.node : [])),
  );
  const owners = [...places].flatMap(place => {
    const owner = parentOf(place);
    return isFunction(owner) && owner.params.some(param => param === place) ? [owner] : [];
  });
  const mounts = flatMap(runtimeFiles(analysis), file => file.calls)
    .filter(call => call.arguments.length > 2 && flow.calleesOf(call).length === 0)
    .filter(call => flow.functionsOf(call.arguments.at(-1)).some(fn => owners.includes(fn)));
  const middlewares = mounts.flatMap(call => call.arguments.flatMap(argument => flow.functionsOf(argument)));
  return new Set([...owners, ...middlewares].flatMap(parametersOf));
});
