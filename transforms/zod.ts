import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'zod',
  purpose: 'Moves to zod 4 where that means the same, and otherwise adapts zod 3',
  rules: ['zod-version', 'zod-kept'],
  passes: [],
};

export default standalone(transform);
