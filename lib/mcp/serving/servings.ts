import { isServer } from '../../flow/values';
import { literalText, parentOf, propertyNamed, returnedBy, type Call, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fact, inSamePackage, runtimeFiles, type Analysis } from '../analysis';
import { sitesOf } from '../handlers';
import { carries, connections, type Connection } from './connections';
import { httpSites, type HttpSite } from './http-sites';

/** A place where servers are offered to clients, in whichever form. */
export interface Serving {
  transport: 'stdio' | 'http' | 'sse';
  era: '2025' | '2026-07-28' | 'both';
  node: Node;
  servers: (Node | undefined)[];
  hasSessions: boolean;
  /** For the forms that a transform may still rewrite. */
  connection?: Connection;
  site?: HttpSite;
}

/** What the v2 entry points serve. */
const entryCalls = fact((analysis): Serving[] => {
  const { flow } = analysis;
  const transports = new Map([
    ['serveStdio', 'stdio'],
    ['serveInstance', 'stdio'],
    ['createMcpHandler', 'http'],
  ] as const);
  const calls = runtimeFiles(analysis).flatMap(file => file.calls);
  return calls.flatMap((call): Serving[] => {
    const transport = transports.get(flow.sdkName(call.callee) as 'serveStdio');
    if (!transport) return [];
    const [served] = call.arguments;
    const products = [served, ...flow.functionsOf(served).flatMap(returnedBy)];
    const servers = sitesOf(products.flatMap(product => flow.knownValuesOf(product)).filter(isServer));
    return [{ node: call, transport, era: rejectsLegacy(call) ? '2026-07-28' : 'both', servers, hasSessions: false }];
  });
});

function rejectsLegacy({ arguments: [, options] }: Call): boolean {
  return literalText(propertyNamed(options && definitionOf(options), 'legacy')?.value) === 'reject';
}

/** `transport instanceof StdioServerTransport ? serveInstance(...) : server.connect(transport)` */
function isOtherArm({ flow }: Analysis, { call }: Connection): boolean {
  const choice = parentOf(call);
  if (choice?.type !== 'ConditionalExpression' || choice.consequent.type !== 'CallExpression') return false;
  return flow.sdkName(choice.consequent.callee) === 'serveInstance';
}

/** A person has already put a 2026-07-28 route in front of this transport. */
function hasRouteInFront(analysis: Analysis, site: HttpSite, servers: Serving['servers']): Serving | undefined {
  return entryCalls(analysis).find(
    entry =>
      entry.transport === 'http' &&
      entry.era !== 'both' &&
      inSamePackage(analysis, entry.node, site.creation) &&
      entry.servers.some(server => servers.includes(server)),
  );
}

export const servings = fact((analysis): Serving[] => {
  const inFront = new Set<Serving>();
  const http = httpSites(analysis).map((site): Serving => {
    const servers = sitesOf(
      site.connections.flatMap(connection => connection.servers.map(server => ({ site: server }))),
    );
    const route = hasRouteInFront(analysis, site, servers);
    if (route) inFront.add(route);
    const era = site.isMigrated || route ? 'both' : '2025';
    return { node: site.creation, transport: 'http', era, servers, hasSessions: site.hasSessions, site };
  });
  const connected = connections(analysis).flatMap(connection => {
    const base = { node: connection.call, era: '2025', servers: connection.servers, connection } as const;
    const stdio = carries(connection, 'stdioTransport') && !isOtherArm(analysis, connection);
    return [
      ...(stdio ? [{ ...base, transport: 'stdio', hasSessions: false } as const] : []),
      ...(carries(connection, 'sseTransport') ? [{ ...base, transport: 'sse', hasSessions: true } as const] : []),
    ];
  });
  return [...entryCalls(analysis).filter(entry => !inFront.has(entry)), ...connected, ...http];
});

/** Whether code at `node`, which uses these servers, can run behind this serving. */
export function reaches(analysis: Analysis, serving: Serving, servers: Serving['servers'], node: Node): boolean {
  const isUnknown = (sites: Serving['servers']): boolean => sites.length === 0 || sites.includes(undefined);
  if (isUnknown(servers) || isUnknown(serving.servers)) return inSamePackage(analysis, serving.node, node);
  return servers.some(server => serving.servers.includes(server));
}

export const servingsOf = (analysis: Analysis, servers: Serving['servers'], node: Node): Serving[] =>
  servings(analysis).filter(serving => reaches(analysis, serving, servers, node));
