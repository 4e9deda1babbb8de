import { getOrCreate } from '../../collections';
import type { Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { fact, inSamePackage, type Analysis } from '../analysis';
import { sitesOf } from '../handlers';
import { httpSites, type HttpSite } from './http-sites';
import { filesLeadingTo } from './importers';
import { servedBy, type Serving } from './serving';
import { sseSites, type SseSite } from './sse-sites';
import { stdioServings } from './stdio-servings';

const entryCalls = fact(analysis => servedBy(analysis, 'http', /^createMcpHandler$/));

/** A person has already put a 2026-07-28 route in front of this transport. */
function hasRouteInFront(analysis: Analysis, site: HttpSite, servers: Serving['servers']): Serving | undefined {
  return entryCalls(analysis).find(
    entry =>
      entry.era !== 'both' &&
      inSamePackage(analysis, entry.node, site.creation) &&
      entry.servers.some(server => servers.includes(server)),
  );
}

const serversOf = ({ connections }: HttpSite | SseSite): Serving['servers'] =>
  sitesOf(connections.flatMap(({ servers }) => servers.map(site => ({ site }))));

export const servings = fact((analysis): Serving[] => {
  const inFront = new Set<Serving>();
  const http = httpSites(analysis).map((site): Serving => {
    const servers = serversOf(site);
    const route = hasRouteInFront(analysis, site, servers);
    if (route) inFront.add(route);
    const era = site.isMigrated || route ? 'both' : '2025';
    return { node: site.creation, transport: 'http', era, servers, hasSessions: site.hasSessions, site };
  });
  const streamable = [...entryCalls(analysis), ...http];
  const sse = sseSites(analysis).map((site): Serving => {
    const [connection] = site.connections;
    const isAlone = site.isMigrated || !streamable.some(({ node }) => canRunTogether(analysis, node, site.creation));
    return {
      node: connection?.call ?? site.creation,
      transport: 'sse',
      era: site.isMigrated ? 'both' : '2025',
      servers: serversOf(site),
      hasSessions: true,
      connection,
      sse: isAlone ? site : undefined,
    };
  });
  return [...stdioServings(analysis), ...entryCalls(analysis).filter(entry => !inFront.has(entry)), ...sse, ...http];
});

const importersByPath = fact(() => new Map<string, Set<string>>());

/** Whether one program can hold both: they are in one package, or some file leads to both through its imports. */
function canRunTogether(analysis: Analysis, a: Node, b: Node): boolean {
  const importersOf = (node: Node): Set<string> => {
    const { path } = fileOf(node);
    return getOrCreate(importersByPath(analysis), path, () => filesLeadingTo(analysis, [path]));
  };
  return inSamePackage(analysis, a, b) || [...importersOf(a)].some(path => importersOf(b).has(path));
}

/** Whether code at `node`, which uses these servers, can run behind this serving. */
export function reaches(analysis: Analysis, serving: Serving, servers: Serving['servers'], node: Node): boolean {
  const isUnknown = (sites: Serving['servers']): boolean => sites.length === 0 || sites.includes(undefined);
  if (isUnknown(servers) || isUnknown(serving.servers)) return canRunTogether(analysis, serving.node, node);
  return servers.some(server => serving.servers.includes(server));
}

export const servingsOf = (analysis: Analysis, servers: Serving['servers'], node: Node): Serving[] =>
  servings(analysis).filter(serving => reaches(analysis, serving, servers, node));
