import { calledMember, isCall, parentOf, propertyNamed, returnedBy, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fact, isInTest, runtimeCallsOf, runtimeFiles, type Analysis } from '../analysis';
import { sdkCallsNamed } from '../calls-to';
import { isServer } from '../flow/values';
import { sitesOf } from '../handlers';
import { STDIO_ENTRY, adaptCall } from './adapters';
import { carries, connections, type Connection } from './connections';
import { servedBy, type Serving } from './serving';
import { wrappersOf } from './wrappers';

const TAKES_TRANSPORT = /^(subscribeOnListen|withPlainHooks)$/;

/** `transport instanceof StdioServerTransport ? serveInstance(...) : server.connect(transport)` */
function isOtherArm({ flow }: Analysis, { call }: Connection): boolean {
  const choice = parentOf(call);
  if (choice?.type !== 'ConditionalExpression' || choice.consequent.type !== 'CallExpression') return false;
  return flow.sdkName(choice.consequent.callee) === 'serveInstance';
}

/** The flow does not see through the helper file's `adapt`. */
function withAdaptedServers({ flow }: Analysis, serving: Serving): Serving {
  const served = isCall(serving.node) ? adaptCall(flow, serving.node.arguments[0])?.arguments[0] : undefined;
  if (!served) return serving;
  const products = [served, ...flow.functionsOf(served).flatMap(returnedBy)];
  return { ...serving, servers: sitesOf(products.flatMap(product => flow.knownValuesOf(product)).filter(isServer)) };
}

/** Each `new` of the SDK's stdio transport, or of a subclass, outside tests. */
export const stdioCreations = fact(analysis =>
  runtimeFiles(analysis)
    .flatMap(file => file.find('NewExpression'))
    .filter(creation => analysis.flow.is(creation, 'stdioTransport')),
);

/** The transports that are made, and then go where no connection is in sight. */
function lostTransports(analysis: Analysis, entries: Serving[], connected: Connection[]): Node[] {
  const { flow } = analysis;
  const adapted = sdkCallsNamed(analysis, TAKES_TRANSPORT).flatMap(call => call.arguments);
  const given = [
    ...entries.flatMap(({ node }) => (isCall(node) ? node.arguments.slice(1) : [])),
    ...connected.map(({ transport }) => transport),
    ...adapted,
  ].map(node => propertyNamed(definitionOf(node), 'transport')?.value ?? node);
  const values = given.flatMap(node => flow.knownValuesOf(node));
  const served = new Set([
    ...values,
    ...flow.propertyOf(
      values.filter(({ kind }) => kind === 'object'),
      'transport',
    ),
    ...given.flatMap(node => wrappersOf(analysis, node)).flatMap(({ inner }) => inner),
  ]);
  return stdioCreations(analysis).filter(
    creation => !flow.sdkValuesOf(creation, 'stdioTransport').some(value => served.has(value)),
  );
}

/** Each `connect` of a server of the SDK to a wrapper of the stdio transport. */
function wrappedConnections(analysis: Analysis): Connection[] {
  const { flow } = analysis;
  const calls = stdioCreations(analysis).length > 0 ? runtimeCallsOf(analysis, 'connect') : [];
  return calls.flatMap(call => {
    const [receiver, transport] = [calledMember(call)?.object, call.arguments[0]];
    if (!receiver || !transport) return [];
    const servers = sitesOf(flow.knownValuesOf(receiver).filter(isServer));
    const isHandedOn = flow.functionsOf(call.callee).some(fn => !isInTest(analysis, fn));
    if (servers.length === 0 || isHandedOn || wrappersOf(analysis, transport).length === 0) return [];
    const transports = flow.sdkValuesOf(transport, 'httpTransport', 'sseTransport').filter(({ site }) => site);
    return [{ call, server: receiver, transport, servers, transports, isMigrated: false }];
  });
}

export const stdioServings = fact((analysis): Serving[] => {
  const entries = servedBy(analysis, 'stdio', STDIO_ENTRY);
  const direct = connections(analysis).filter(connection => carries(connection, 'stdioTransport'));
  const wrapped = wrappedConnections(analysis).filter(({ call }) => !direct.some(other => other.call === call));
  const connected = [...direct, ...wrapped];
  const legacy = { transport: 'stdio', era: '2025', hasSessions: false } as const;
  return [
    ...entries.map(entry => withAdaptedServers(analysis, entry)),
    ...connected
      .filter(connection => !isOtherArm(analysis, connection))
      .map(connection => ({ ...legacy, node: connection.call, servers: connection.servers, connection })),
    ...lostTransports(analysis, entries, connected).map(node => ({ ...legacy, node, servers: [] })),
  ];
});
