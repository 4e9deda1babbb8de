// Whether a site stays on 2025, and the TODO that says why.
import type { Analysis } from '../../mcp/analysis';
import type { Blocker } from '../../mcp/serving/blocker';
import { heldBy } from '../../mcp/serving/held';
import { HELD_AT_2025 } from '../../mcp/serving/rules';
import { isMarked, isWaived } from '../../rules/markers';
import { nextStep } from '../../rules/rule';
import type { Observation } from '../../rules/observation';
import type { Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import type { Obstacle } from './http-obstacles';

export const held = (site: Node, obstacle: Obstacle, cause: 'default' | 'shape' | 'alone'): Observation => ({
  ...heldBy(site, [], [obstacle]),
  next: nextStep(HELD_AT_2025, cause),
});

export const needsHelper = (site: Node): Observation =>
  held(site, ['serving both eras needs the helper file'], 'alone');

export function reasonToHold(
  { project }: Analysis,
  site: Node,
  blockers: Blocker[],
  obstacles: Obstacle[],
): Observation | undefined {
  if (blockers.length > 0) return heldBy(site, blockers, obstacles);
  if (isWaived(site, HELD_AT_2025)) return held(site, ['it is kept so on purpose'], 'shape');
  if (!project.canEdit(fileOf(site).path)) return held(site, ['it is outside this run'], 'alone');
  // What an earlier run of the whole project found may be in a file that this run cannot see.
  if (!project.isWhole && isMarked(site, HELD_AT_2025))
    return held(site, ['what held it may be in another file'], 'alone');
  if (obstacles.length === 0) return undefined;
  return { ...heldBy(site, [], obstacles), next: nextStep(HELD_AT_2025, project.isWhole ? 'shape' : 'alone') };
}
