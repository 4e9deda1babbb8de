import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'imports',
  purpose: 'Moves each name to the v2 package that exports it',
  rules: ['removed-api', 'tasks', 'v1-library'],
  passes: [],
};

export default standalone(transform);
