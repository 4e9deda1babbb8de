import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'changed-behaviour',
  purpose: 'Marks code that matches on what v2 words or reports differently',
  rules: ['changed-behaviour'],
  passes: [],
};

export default standalone(transform);
