import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'client-negotiation',
  purpose: 'Sets versionNegotiation on each Client, if asked to',
  rules: ['client-negotiation'],
  passes: [],
};

export default standalone(transform);
