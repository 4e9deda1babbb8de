import { groupBy } from '../../collections';
import { observe, type Observation } from '../../rules/observation';
import { startOf, type Node } from '../../source/ast';
import { markerOffset } from '../../source/markers';
import { fileOf } from '../../source/source-file';
import type { Blocker } from './blocker';

function inReadingOrder(a: Node, b: Node): number {
  const [first, second] = [fileOf(a).path, fileOf(b).path];
  if (first === second) return startOf(a) - startOf(b);
  return first < second ? -1 : 1;
}

/** One node for each TODO that these blockers of one rule get. */
function placesOf(blockers: Blocker[]): Node[] {
  const nodes = blockers.map(({ node }) => node);
  return [...groupBy(nodes, node => `${markerOffset(node)} ${fileOf(node).path}`).values()].flatMap(
    ([first]) => first ?? [],
  );
}

/** The TODO at a serving site that blockers keep on 2025. It names the place of each. */
export function heldBy(site: Node, blockers: Blocker[]): Observation {
  const sorted = blockers.toSorted((a, b) => inReadingOrder(a.node, b.node));
  const reasons = [...groupBy(sorted, ({ rule }) => rule)].flatMap(([rule, group], i) => [
    `${i === 0 ? '' : '; '}${rule} at `,
    ...placesOf(group).flatMap((node, j) => (j === 0 ? [node] : [', ', node])),
  ]);
  return observe('held-at-2025', site, ['This serves only 2025 clients, because of ', ...reasons, '.']);
}
