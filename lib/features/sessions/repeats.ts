import { groupBy, unique } from '../../collections';
import type { Blocker } from '../../mcp/serving/blocker';
import { listOfPlaces } from '../../mcp/serving/held';
import { isWaived, markerOffset } from '../../rules/markers';
import { startOf } from '../../source/ast';
import { fileOf } from '../../source/source-file';

const MOST_REPEATS = 3;

const gistOf = ({ rule, node, obstacle }: Blocker): string =>
  [
    rule.id,
    fileOf(node).path,
    ...obstacle.map(part => (typeof part === 'string' ? part : `${fileOf(part).path} ${startOf(part)}`)),
  ].join('\n');

/** An obstacle that one file has many times gets one TODO, which lists the others. A waiver still counts for one place. */
export function foldRepeats(blockers: Blocker[]): Blocker[] {
  const canFold = ({ node, rule, items }: Blocker): boolean => !items && !isWaived(node, rule);
  const groups = [...groupBy(blockers.filter(canFold), gistOf).values()].flatMap(group => {
    const [first, ...others] = group.toSorted((a, b) => startOf(a.node) - startOf(b.node));
    const places = [...groupBy(others, ({ node }) => markerOffset(node))]
      .filter(([offset]) => offset !== markerOffset(first!.node))
      .map(([, [one]]) => one!.node);
    if (places.length < MOST_REPEATS) return group;
    const obstacle = [...first!.obstacle, ' The same goes for:'];
    const holds = unique(group.flatMap(one => one.holds));
    return [{ ...first!, obstacle, items: listOfPlaces(first!.rule, places), holds }];
  });
  return [...groups, ...blockers.filter(blocker => !canFold(blocker))];
}
