import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'serve-http',
  purpose: 'An HTTP route answers both eras, with createMcpHandler',
  rules: ['held-at-2025'],
  passes: [],
};

export default standalone(transform);
