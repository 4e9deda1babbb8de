import { closure } from '../../collections';
import type { Package } from '../../manifest/packages';
import { fact, packageOf, type Analysis } from '../../mcp/analysis';
import { hasHttpSessions, type Blocker } from '../../mcp/serving/blocker';
import { importEdges } from '../../mcp/serving/importers';
import { servings } from '../../mcp/serving/servings';
import { identityFromBody, initializeHooks } from './initialize-hooks';
import { unprovenRoutes } from './proof';
import { foldRepeats } from './repeats';
import { SESSION_STATE } from './rules';
import { sessionGuards } from './session-guards';
import { sessionIdUses } from './session-id-uses';
import { sessionMaps } from './session-maps';

/** What depends on the initialize request, apart from `initializeGuards`, which hold only routes. */
export const initializeBlockers = fact((analysis): Blocker[] => [
  ...initializeHooks(analysis),
  ...identityFromBody(analysis),
]);

const idUses = fact(sessionIdUses);
const unproven = fact(unprovenRoutes);

/** What depends on a session, the cheapest first. The last is the costliest of all facts. */
export const SESSION_BLOCKERS = [idUses, fact(sessionGuards), unproven];

export const sessionBlockers = fact((analysis): Blocker[] =>
  foldRepeats(SESSION_BLOCKERS.flatMap(find => find(analysis))),
);

/** The packages that have a route with sessions, and those that imports join to one. No route runs code of another. */
const packagesWithRoutes = fact(analysis => {
  const { packages } = analysis.project;
  const links = importEdges(analysis)
    .map(({ from, to }) => [packages.ownerOf(from), packages.ownerOf(to)])
    .filter(([from, to]) => from !== to);
  const routes = servings(analysis).filter(hasHttpSessions);
  return closure(
    routes.map(({ node }) => packageOf(analysis, node)),
    pkg => links.filter(link => link.includes(pkg)).flat(),
  );
});

/** Whether the package keeps anything for a session. The cheapest evidence is asked first. */
export function hasSessionState(analysis: Analysis, pkg: Package | undefined): boolean {
  const isOwn = ({ node }: Pick<Blocker, 'node'>): boolean => packageOf(analysis, node) === pkg;
  if (sessionMaps(analysis).some(isOwn) || idUses(analysis).some(isOwn)) return true;
  return (
    packagesWithRoutes(analysis).has(pkg) && unproven(analysis).some(one => one.rule === SESSION_STATE && isOwn(one))
  );
}
