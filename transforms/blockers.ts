import { blockers } from '../lib/analysis/blockers/index';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'blockers',
  purpose: 'Marks requests to the client, handshake work and change notifications',
  rules: ['client-request', 'handshake', 'subscriptions', 'client-identity'],
  passes: [],
  inspect: analysis => blockers(analysis).filter(({ rule }) => transform.rules.includes(rule)),
};

export default standalone(transform);
