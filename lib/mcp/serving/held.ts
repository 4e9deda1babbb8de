import { groupBy } from '../../collections';
import { observe, type Observation, type Phrase } from '../../rules/observation';
import type { Rule } from '../../rules/rule';
import { startOf, type Node } from '../../source/ast';
import { markerOffset } from '../../rules/markers';
import { fileOf } from '../../source/source-file';
import type { Blocker } from './blocker';
import { HELD_AT_2025 } from './rules';

const PLACES_PER_LINE = 3;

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

/** The TODO at a site that stays on 2025. It names each blocker's place, and each obstacle in the site's own shape. */
export function heldBy(site: Node, blockers: Blocker[], shapes: Phrase[] = []): Observation {
  const sorted = blockers.toSorted((a, b) => inReadingOrder(a.node, b.node));
  const places = [...groupBy(sorted, ({ rule }) => rule)].map(([rule, group]) => ({ rule, nodes: placesOf(group) }));
  const items = places.flatMap(({ rule, nodes }) => listOfPlaces(rule, nodes));
  const cause = shapes.length === 0 ? 'default' : blockers.length === 0 ? 'shape' : 'both';
  const because = (reasons: Phrase[], end: string): Observation =>
    observe(
      HELD_AT_2025,
      site,
      ['This serves only 2025 clients, because ', ...joined(reasons, '; and because '), end],
      cause,
    );
  if (blockers.length === 0) return because(shapes, '.');
  if (places.flatMap(({ nodes }) => nodes).length > PLACES_PER_LINE)
    return { ...because([...shapes, ['of']], ':'), items };
  return because([...shapes, ['of ', ...joined(items, '; ')]], '.');
}

/** The lines by which a TODO lists many places. */
export const listOfPlaces = (rule: Rule, nodes: Node[]): Phrase[] =>
  inLines(nodes.toSorted(inReadingOrder)).map(line => [`${rule.id} at `, ...joined(line, ', ')]);

const inLines = (nodes: Node[]): Node[][] =>
  nodes.flatMap((_, i) => (i % PLACES_PER_LINE === 0 ? [nodes.slice(i, i + PLACES_PER_LINE)] : []));

const joined = (parts: (Node | Phrase)[], separator: string): Phrase =>
  parts.flatMap(part => [separator, part].flat()).slice(1);
