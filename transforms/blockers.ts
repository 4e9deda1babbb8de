import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'blockers',
  purpose: 'Marks requests to the client, handshake work and change notifications',
  rules: ['client-request', 'handshake', 'subscriptions', 'client-identity'],
  passes: [],
};

export default standalone(transform);
