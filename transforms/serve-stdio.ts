import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'serve-stdio',
  purpose: 'A stdio server answers both eras, with serveStdio',
  rules: ['held-at-2025'],
  passes: [],
};

export default standalone(transform);
