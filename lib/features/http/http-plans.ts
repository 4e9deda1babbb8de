// The form that each HTTP site gets.
import { closure } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Blocker } from '../../mcp/serving/blocker';
import { audienceAt, broadcastsTo, type Broadcast } from '../../mcp/serving/broadcasts';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { hooksToRun } from '../../mcp/serving/own-hooks';
import type { Serving } from '../../mcp/serving/serving';
import { servings } from '../../mcp/serving/servings';
import type { Observation } from '../../rules/observation';
import type { Node } from '../../source/ast';
import { blockersOf, isBlocked } from '../blockers';
import { areChosenAtStartUp } from './alternatives';
import { held, needsHelper, reasonToHold } from './holding';
import { obstaclesOf } from './http-obstacles';
import { plainRouteOf, type PlainRoute } from './plain-route';

export interface DualEraPlan {
  form: 'dual-era';
  site: HttpSite;
  /** The loops that tell all sessions of a change, and the site's name for the collection of those sessions. */
  broadcasts: Broadcast[];
  audience?: Node;
  runsHooks: boolean;
}

export type HttpPlan =
  | { form: 'handler'; site: HttpSite; route: PlainRoute }
  | DualEraPlan
  | { form: 'held'; site: HttpSite; reason: () => Observation };

type Candidate = Serving & { site: HttpSite };

function planAlone(analysis: Analysis, serving: Candidate): HttpPlan {
  const { site } = serving;
  const obstacles = obstaclesOf(analysis, site);
  const reasonFor = (blockers: Blocker[]): Observation | undefined =>
    reasonToHold(analysis, site.creation, blockers, obstacles);
  // Only the report needs all the reasons.
  if (reasonFor([]) || isBlocked(analysis, serving))
    return { form: 'held', site, reason: () => reasonFor(blockersOf(analysis, serving))! };
  const route = !site.hasOneTransport && plainRouteOf(analysis, serving);
  if (route) return { form: 'handler', site, route };
  if (!analysis.project.isWhole) return { form: 'held', site, reason: () => needsHelper(site.creation) };
  const broadcasts = broadcastsTo(analysis, site);
  const audience = broadcasts[0] && audienceAt(analysis, site, broadcasts[0]);
  return { form: 'dual-era', site, broadcasts, audience, runsHooks: hooksToRun(analysis, serving).length > 0 };
}

/** A client that one of them offered 2026-07-28 to could as well have been meant for the other. */
function belongTogether(analysis: Analysis, a: Candidate, b: Candidate): boolean {
  const overlap = <Item>(these: Iterable<Item>, those: Item[]): boolean => [...these].some(one => those.includes(one));
  return (
    overlap(a.site.connections, b.site.connections) ||
    overlap(a.site.handles, b.site.handles) ||
    (overlap(a.site.routes, [...b.site.routes]) &&
      overlap(a.servers, b.servers) &&
      !areChosenAtStartUp(analysis, a.site, b.site))
  );
}

export const httpPlans = fact((analysis): HttpPlan[] => {
  const candidates = servings(analysis).filter(
    (serving): serving is Candidate => !!serving.site && serving.era === '2025',
  );
  const plans = new Map(candidates.map(serving => [serving, planAlone(analysis, serving)]));
  return [...plans].map(([serving, plan]) => {
    if (plan.form === 'held') return plan;
    const group = closure([serving], one => candidates.filter(other => belongTogether(analysis, one, other)));
    const holder = [...group].find(other => plans.get(other)?.form === 'held');
    if (!holder) return plan;
    const reason = (): Observation =>
      held(serving.node, ['it shares its route with the transport at ', holder.node], 'default');
    return { form: 'held', site: plan.site, reason };
  });
});
