import { unique } from '../../collections';
import { observe, type Observation } from '../../rules/observation';
import type { Node } from '../../source/ast';
import type { Blocker } from './blocker';

/** The TODO at a serving site that blockers keep on 2025. It names the place of each. */
export function heldBy(site: Node, blockers: Blocker[]): Observation {
  const reasons = unique(blockers.map(({ rule }) => rule)).flatMap((rule, i) => {
    const places = unique(blockers.filter(blocker => blocker.rule === rule).map(({ node }) => node));
    return [`${i === 0 ? '' : '; '}${rule} at `, ...places.flatMap((node, j) => (j === 0 ? [node] : [', ', node]))];
  });
  return observe('held-at-2025', site, ['This serves only 2025 clients, because of ', ...reasons, '.']);
}
