// The few things that keep a stdio site on 2025.
import type { Analysis } from '../../mcp/analysis';
import type { Connection } from '../../mcp/serving/connections';
import { heldBy } from '../../mcp/serving/held';
import { HELD_AT_2025 } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { isMarked, isWaived } from '../../rules/markers';
import { observe, type Observation, type Phrase } from '../../rules/observation';
import type { Node } from '../../source/ast';
import { optionalRequestsOf } from '../adapters';
import { blockersOf } from '../blockers';
import { handshakeInWrapper, interceptionOf } from './interception';
import { canNameTwice } from './serve-instance';
import { canTestForStdio } from './stdio-test';
import { transportUseOf } from './transport';

const LEAD = 'This serves only 2025 clients, because ';

export const heldAlone = (node: Node, reason: string): Observation =>
  observe(HELD_AT_2025, node, `${LEAD}${reason}.`, 'alone');

function obstaclesAt(analysis: Analysis, serving: Serving, connection: Connection): Phrase[] {
  const { servers, transport } = connection;
  const obstacles: Phrase[] = [];
  if (servers.length === 0) obstacles.push(['what it connects is not shown to be a server of the SDK']);
  const interception = interceptionOf(analysis, serving, connection);
  if (interception) obstacles.push(['the code at ', interception, " takes the messages in the server's place"]);
  const handshake = handshakeInWrapper(analysis, transport);
  if (handshake) obstacles.push(['its transport looks for initialize at ', handshake]);
  if (!transportUseOf(analysis, connection).isMixed) return obstacles;
  if (!canNameTwice(connection))
    obstacles.push(['its transport may be of another kind, and it or the server is not in a variable']);
  if (!canTestForStdio(analysis, connection))
    obstacles.push(['its transport may be of another kind, and the one for stdio has no class to test for']);
  return obstacles;
}

/** The TODO of a site that has to stay as it is. It names every obstacle. */
export function holdAt(analysis: Analysis, serving: Serving): Observation | undefined {
  const { node, connection, servers } = serving;
  const { isWhole } = analysis.project;
  const obstacles = connection
    ? obstaclesAt(analysis, serving, connection)
    : [['the code that connects this transport is not in sight']];
  const reasons = obstacles.flatMap((obstacle, i) => (i === 0 ? obstacle : [', and ', ...obstacle]));
  const optional = optionalRequestsOf(analysis, serving);
  const blockers = blockersOf(analysis, serving).filter(blocker => !optional.includes(blocker));
  if (blockers.length > 0) {
    const held = heldBy(node, blockers);
    if (reasons.length === 0) return held;
    const [first, ...rest] = held.obstacle;
    return { ...held, obstacle: [LEAD, ...reasons, ', and because ', String(first).replace(LEAD, ''), ...rest] };
  }
  if (reasons.length > 0) {
    return observe(HELD_AT_2025, node, [LEAD, ...reasons, '.'], !isWhole && servers.length === 0 ? 'alone' : 'shape');
  }
  if (isWaived(node, HELD_AT_2025)) return observe(HELD_AT_2025, node, `${LEAD}a waiver keeps it there.`, 'shape');
  const isFromOtherFiles = !isWhole && isMarked(node, HELD_AT_2025);
  return isFromOtherFiles ? heldAlone(node, 'an earlier run found a reason in other files') : undefined;
}
