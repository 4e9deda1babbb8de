import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'request-handlers',
  purpose: 'setRequestHandler takes a method name instead of a schema',
  rules: ['registration'],
  passes: [],
};

export default standalone(transform);
