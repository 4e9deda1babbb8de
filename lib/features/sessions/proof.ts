import { isInTest, type Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { reachOf, type Runnable } from '../../mcp/reach';
import type { Blocker } from '../../mcp/serving/blocker';
import { hasStandIn } from '../../mcp/serving/connections';
import { listOfPlaces } from '../../mcp/serving/held';
import { hooksToRun } from '../../mcp/serving/own-hooks';
import type { Serving } from '../../mcp/serving/serving';
import { reaches, servings } from '../../mcp/serving/servings';
import { settingFor } from '../../mcp/serving/settings';
import { isWaived } from '../../rules/markers';
import { observe, type Observation } from '../../rules/observation';
import type { Node } from '../../source/ast';
import { keptValues, usesOfKept } from './kept-values';
import { lostReports, onceWork } from './once-work';
import { Opening } from './opening';
import type { SessionRoute } from './route';
import { SESSION_STATE } from './rules';
import { lateServerChanges, sharedServerChanges } from './server-changes';
import type { Making } from './session-values';
import { unseenCode } from './unseen-code';

const MOST_VALUES_NAMED = 12;
const MOST_PLACES_LISTED = 24;
const KEPT = 'Handlers may change what each session makes for itself, or hand it to code out of sight:';
const UNSEEN = 'Handlers run code that the analysis cannot follow, and that may depend on the session:';

/** All that stands in the way of a proof that a server for each request does what a server for each session did. */
export function sessionObstacles(analysis: Analysis, route: SessionRoute): Observation[] {
  return obstaclesIn(analysis, new Opening(analysis, route));
}

function obstaclesIn(analysis: Analysis, opening: Opening): Observation[] {
  const { route } = opening;
  const serving = {
    node: route.creation,
    servers: route.servers,
    transport: 'http',
    era: '2025',
    hasSessions: true,
  } as const;
  const handlers = analysis.handlers.filter(
    ({ servers, node }) =>
      opening.nodes.has(node) || (!isInTest(analysis, node) && reaches(analysis, serving, servers, node)),
  );
  const later = laterCode(analysis, opening, handlers);
  return [
    ...folded(route, keptValues(analysis, opening, later), KEPT),
    ...onceWork(analysis, opening),
    ...(route.isShared
      ? sharedServerChanges(analysis, route, later)
      : lateServerChanges(analysis, opening, route.servers, later)),
    ...folded(route, unseenCode(analysis, handlers, later), UNSEEN, 'unseen'),
  ];
}

/** A value that handlers pass everywhere would put a TODO on every other line. Past a few, one lists the places. */
function folded({ creation }: SessionRoute, kept: Observation[], obstacle: string, kind?: 'unseen'): Observation[] {
  const open = kept.filter(({ node }) => !isWaived(node, SESSION_STATE));
  if (open.length <= MOST_VALUES_NAMED) return kept;
  const named = open.slice(0, MOST_PLACES_LISTED).map(({ node }) => node);
  const rest = open.length - named.length;
  const items = [...listOfPlaces(SESSION_STATE, named), ...(rest > 0 ? [[`and ${rest} more`]] : [])];
  return [{ ...observe(SESSION_STATE, creation, obstacle, kind), items }];
}

/** All that may run once the session is open: its handlers, and any other function that it makes and does not call. */
function laterCode(analysis: Analysis, opening: Opening, handlers: Handler[]): Set<Runnable> {
  const { flow } = analysis;
  // These run ahead of each 2026-07-28 request, so nothing that they do is forgotten.
  const rerun = servings(analysis)
    .filter(({ node }) => node === opening.route.creation)
    .flatMap(serving => hooksToRun(analysis, serving))
    .flatMap(hook => flow.functionsOf(hook.right));
  const uncalled = opening.closures
    .filter(fn => !rerun.includes(fn))
    .filter(
      fn => flow.callersOf(fn).length === 0 && !opening.runners.has(fn) && !opening.hooks.has(fn) && !isMethod(fn),
    );
  const reach = reachOf(analysis, [
    ...handlers.flatMap(({ functions, callback }) => [...functions, ...flow.functionsOf(callback)]),
    ...uncalled,
  ]);
  return new Set([...reach].filter(runner => !isInTest(analysis, runner)));
}

const isMethod = ({ type }: Node): boolean => type.startsWith('Class');

export function unprovenRoutes(analysis: Analysis): Blocker[] {
  return servings(analysis).flatMap(serving => {
    const { site, servers } = serving;
    // A route that a person has put in front takes the 2026-07-28 requests, so none of them opens a session.
    const isBypassed = serving.era === 'both' && !site?.isMigrated;
    // Without a route and a server in sight there is nothing to prove, and the site is held for that alone.
    if (!site?.hasSessions || site.routes.size === 0 || !servers.some(Boolean) || isBypassed) return [];
    const opening = new Opening(analysis, {
      creation: site.creation,
      routes: site.routes,
      servers,
      isShared: hasStandIn(site),
      settingAt: branch => settingFor(analysis, site, branch),
    });
    return [
      ...obstaclesIn(analysis, opening).map(obstacle => ({ ...obstacle, holds: [serving] })),
      ...lostReports(analysis, opening).map(report => ({ ...report, holds: [] })),
    ];
  });
}

/** The places where handlers may keep something in what `making` makes, which a new server would start afresh. */
export function stateKeptIn(analysis: Analysis, serving: Serving, making: Making): Node[] {
  const { flow } = analysis;
  const handlers = analysis.handlers.filter(({ servers, node }) => reaches(analysis, serving, servers, node));
  const later = reachOf(
    analysis,
    handlers.flatMap(({ functions }) => functions),
  );
  const uses = usesOfKept(analysis, making, later).filter(({ subject }) => !flow.is(subject, 'context'));
  return [...uses, ...lateServerChanges(analysis, making, [], later)].map(({ node }) => node);
}
