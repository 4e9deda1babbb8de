import type { Analysis } from '../../mcp/analysis';
import { bodyOf } from '../../mcp/reach';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { waysToCreation } from '../../mcp/serving/initialize-tests';
import { separates } from '../../mcp/serving/settings';

/** Whether a setting picks one of the two transports, on each route that leads to both. */
export function areChosenAtStartUp(analysis: Analysis, a: HttpSite, b: HttpSite): boolean {
  const meet = [...a.routes].filter(
    route => b.routes.has(route) && [a, b].every(site => waysToCreation(analysis, site, route.body).length > 0),
  );
  return (
    meet.length > 0 &&
    meet.every(route =>
      bodyOf(route).some(
        node => node.type === 'IfStatement' && (separates(analysis, node, a, b) || separates(analysis, node, b, a)),
      ),
    )
  );
}
