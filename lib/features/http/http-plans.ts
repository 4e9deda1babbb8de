// The form that each HTTP site gets.
import { closure } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { heldBy } from '../../mcp/serving/held';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { HELD_AT_2025 } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { servings } from '../../mcp/serving/servings';
import { observe, type Observation } from '../../rules/observation';
import { isMarked, isWaived } from '../../rules/markers';
import { fileOf } from '../../source/source-file';
import { blockersOf } from '../blockers';
import { obstacleOf, type Obstacle } from './http-obstacles';
import { plainRouteOf, type PlainRoute } from './plain-route';

export type HttpPlan =
  | { form: 'handler'; site: HttpSite; route: PlainRoute }
  | { form: 'dual-era'; site: HttpSite }
  | { form: 'held'; site: HttpSite; reason: Observation };

type Candidate = Serving & { site: HttpSite };

function held(site: HttpSite, obstacle: Obstacle, cause: 'default' | 'shape' | 'alone'): HttpPlan {
  const sentence = ['This serves only 2025 clients, because ', ...obstacle, '.'];
  return { form: 'held', site, reason: observe(HELD_AT_2025, site.creation, sentence, cause) };
}

function planAlone(analysis: Analysis, serving: Candidate): HttpPlan {
  const { project } = analysis;
  const { site } = serving;
  const blockers = blockersOf(analysis, serving);
  if (blockers.length > 0) return { form: 'held', site, reason: heldBy(site.creation, blockers) };
  if (isWaived(site.creation, HELD_AT_2025)) return held(site, ['it is kept so on purpose'], 'shape');
  if (!project.canEdit(fileOf(site.creation).path)) return held(site, ['it is outside this run'], 'alone');
  // What an earlier run of the whole project found may be in a file that this run cannot see.
  if (!project.isWhole && isMarked(site.creation, HELD_AT_2025)) {
    return held(site, ['what held it may be in another file'], 'alone');
  }
  const obstacle = obstacleOf(analysis, site);
  const isCutOff = !project.isWhole && !site.connections.some(({ servers }) => servers.length > 0);
  if (obstacle) return held(site, obstacle, isCutOff ? 'alone' : 'shape');
  const route = plainRouteOf(analysis, site);
  if (route) return { form: 'handler', site, route };
  return project.isWhole
    ? { form: 'dual-era', site }
    : held(site, ['serving both eras needs the helper file'], 'alone');
}

/** A client that one of them offered 2026-07-28 to could as well have been meant for the other. */
function belongTogether(a: Candidate, b: Candidate): boolean {
  const overlap = <Item>(these: Iterable<Item>, those: Item[]): boolean => [...these].some(one => those.includes(one));
  return (
    overlap(a.site.connections, b.site.connections) ||
    overlap(a.site.handles, b.site.handles) ||
    (overlap(a.site.routes, [...b.site.routes]) && overlap(a.servers, b.servers))
  );
}

export const httpPlans = fact((analysis): HttpPlan[] => {
  const candidates = servings(analysis).filter(
    (serving): serving is Candidate => !!serving.site && serving.era === '2025',
  );
  const plans = new Map(candidates.map(serving => [serving, planAlone(analysis, serving)]));
  return [...plans].map(([serving, plan]) => {
    if (plan.form === 'held') return plan;
    const group = closure([serving], one => candidates.filter(other => belongTogether(one, other)));
    const holder = [...group].find(other => plans.get(other)?.form === 'held');
    return holder ? held(plan.site, ['it shares its route with the transport at ', holder.node], 'default') : plan;
  });
});
