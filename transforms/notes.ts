import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'notes',
  purpose: 'Reports auth changes, lost logging, deprecated features and writes to stdout',
  rules: ['auth', 'logging', 'deprecated', 'stdout'],
  passes: [],
};

export default standalone(transform);
