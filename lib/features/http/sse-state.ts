// Each SSE stream is a session, so its route needs the proof that any route with sessions does.
import type { Analysis } from '../../mcp/analysis';
import { hasStandIn } from '../../mcp/serving/connections';
import type { Serving } from '../../mcp/serving/serving';
import type { SseSite } from '../../mcp/serving/sse-sites';
import type { Observation } from '../../rules/observation';
import { textOf } from '../../source/source-file';
import { sessionObstacles, type Parting } from '../sessions';
import type { SseRoute } from './sse-route';

export function sseState(
  analysis: Analysis,
  { servers }: Serving,
  site: SseSite,
  route: SseRoute | undefined,
  parting: Parting | undefined,
): Observation[] {
  const { creation, routes } = site;
  const forMessages = route?.messages.middlewares.map(textOf) ?? [];
  const middlewares = route?.stream.middlewares.filter(middleware => !forMessages.includes(textOf(middleware)));
  const isShared = hasStandIn(site);
  return routes.size > 0
    ? sessionObstacles(analysis, { creation, routes, servers, isShared, parting, middlewares })
    : [];
}
