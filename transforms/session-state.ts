import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'session-state',
  purpose: 'Marks session maps, per-session state and checks that depend on a session',
  rules: ['session-state', 'session-guard'],
  passes: [],
};

export default standalone(transform);
