import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'input-schema',
  purpose: 'Bare shapes become z.object(...)',
  rules: [],
  passes: [],
};

export default standalone(transform);
