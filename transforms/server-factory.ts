import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'server-factory',
  purpose: 'A server shared between HTTP requests gets a factory',
  rules: ['shared-server'],
  passes: [],
};

export default standalone(transform);
