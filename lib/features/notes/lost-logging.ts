import type { Analysis } from '../../mcp/analysis';
import { handlerReach, runsIn } from '../../mcp/reach';
import type { Serving } from '../../mcp/serving/serving';
import { servingsOf } from '../../mcp/serving/servings';
import { observe, type Observation } from '../../rules/observation';
import type { Node } from '../../source/ast';
import { firstInEachFile } from './first-in-file';
import { LOGGING } from './rules';

/** The helper's transport sends a session's messages with the call that is running. Nothing else has a stream for them. */
export function lostLoggingNotes(analysis: Analysis): Observation[] {
  const isLostOn = ({ transport, era, site, hasSessions }: Serving, call: Node): boolean => {
    const goesWithCall = site?.isMigrated && hasSessions && runsIn(handlerReach(analysis), call);
    return transport === 'http' && era !== '2025' && !goesWithCall;
  };
  const lost = analysis.flow.sdkCalls.filter(
    ({ name, owner, node }) =>
      name === 'sendLoggingMessage' &&
      servingsOf(analysis, [owner.site], node).some(serving => isLostOn(serving, node)),
  );
  const obstacle = 'Over HTTP, this message has no stream to go on, so it reaches no 2026-07-28 client.';
  return firstInEachFile(lost.map(({ node }) => node)).map(node => observe(LOGGING, node, obstacle));
}
