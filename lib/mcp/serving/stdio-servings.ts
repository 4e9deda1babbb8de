import { isCall, parentOf, returnedBy, type Node } from '../../source/ast';
import { fact, runtimeFiles, type Analysis } from '../analysis';
import { isServer } from '../flow/values';
import { sitesOf } from '../handlers';
import { adaptCall } from './adapters';
import { carries, connections, type Connection } from './connections';
import { servedBy, type Serving } from './serving';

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
  const given = entries.flatMap(({ node }) => (isCall(node) ? node.arguments.slice(1) : []));
  const wrapped = runtimeFiles(analysis)
    .flatMap(file => file.calls.filter(({ callee }) => flow.sdkName(callee) === 'subscribeOnListen'))
    .flatMap(call => call.arguments);
  const values = [...given, ...wrapped].flatMap(node => flow.knownValuesOf(node));
  const served = new Set([
    ...values,
    ...flow.propertyOf(values, 'transport'),
    ...connected.flatMap(({ transports }) => transports),
  ]);
  return stdioCreations(analysis).filter(
    creation => !flow.sdkValuesOf(creation, 'stdioTransport').some(value => served.has(value)),
  );
}

export const stdioServings = fact((analysis): Serving[] => {
  const entries = servedBy(analysis, 'stdio', ['serveStdio', 'serveInstance']);
  const connected = connections(analysis).filter(connection => carries(connection, 'stdioTransport'));
  const legacy = { transport: 'stdio', era: '2025', hasSessions: false } as const;
  return [
    ...entries.map(entry => withAdaptedServers(analysis, entry)),
    ...connected
      .filter(connection => !isOtherArm(analysis, connection))
      .map(connection => ({ ...legacy, node: connection.call, servers: connection.servers, connection })),
    ...lostTransports(analysis, entries, connected).map(node => ({ ...legacy, node, servers: [] })),
  ];
});
