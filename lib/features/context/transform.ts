import type { Transform } from '../../transform/transform';
import { convertRequests } from './convert-requests';
import { entangledHandlers } from './entangled';
import { contextLeftovers } from './leftovers';
import { moveContexts } from './move-contexts';
import { HANDLER_CONTEXT, REQUEST_INFO } from './rules';

export const transform = {
  id: 'handler-context',
  purpose: 'extra becomes ctx, and each property its v2 path',
  rules: [HANDLER_CONTEXT, REQUEST_INFO],
  passes: [convertRequests, moveContexts],
  inspect: analysis => [...contextLeftovers(analysis), ...entangledHandlers(analysis)],
} satisfies Transform;
