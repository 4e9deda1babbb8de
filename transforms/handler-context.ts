import { contextLeftovers } from '../lib/analysis/context/leftovers';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { convertRequests } from '../lib/rewrite/context/convert-requests';
import { moveContexts } from '../lib/rewrite/context/move-contexts';

export const transform: Transform = {
  id: 'handler-context',
  purpose: 'extra becomes ctx, and each property its v2 path',
  rules: ['handler-context'],
  passes: [convertRequests, moveContexts],
  inspect: contextLeftovers,
};

export default standalone(transform);
