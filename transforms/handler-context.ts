import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'handler-context',
  purpose: 'extra becomes ctx, and each property its v2 path',
  rules: ['handler-context'],
  passes: [],
};

export default standalone(transform);
