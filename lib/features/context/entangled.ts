import type { Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { HANDLER_CONTEXT } from './rules';

const OBSTACLE = 'This may be more functions than can be followed, so some of them may still read the v1 context.';

/** Where the flow stopped counting, a handler can have gone unseen. */
export function entangledHandlers({ flow, handlers }: Analysis): Observation[] {
  if (!flow.isWidened) return [];
  return handlers.flatMap(({ callback }) =>
    callback && flow.unknownsOf(callback).some(({ cause }) => cause === 'entangled')
      ? [observe(HANDLER_CONTEXT, callback, OBSTACLE)]
      : [],
  );
}
