import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'registration',
  purpose: '.tool(), .prompt() and .resource() become register*',
  rules: ['registration'],
  passes: [],
};

export default standalone(transform);
