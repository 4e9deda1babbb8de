import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'tasks',
  purpose: 'Marks each use of the experimental Tasks API',
  rules: ['tasks'],
  passes: [],
};

export default standalone(transform);
